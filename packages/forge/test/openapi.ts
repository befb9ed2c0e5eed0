import { readFileSync } from "node:fs";

let description: { paths: object } | undefined;

const resolved = (node) =>
  node?.$ref
    ? resolved(
        node.$ref
          .split("/")
          .slice(1)
          .reduce((at, key) => at[key], description),
      )
    : node;

/** A schema with its `allOf` joined into it. */
function whole(given) {
  const { allOf = [], ...own } = resolved(given);
  const parts = [...allOf.map(whole), own];
  const properties =
    parts.some((part) => part.properties) && Object.assign({}, ...parts.map((part) => part.properties));
  return { ...Object.assign({}, ...parts), properties };
}

const typeOf = (value) => (Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value);

/** Unlike a validator, this lets a required field be left out, and lets no field be made up. */
function faults(value, given, at) {
  const { type, nullable, oneOf, anyOf, items, properties, enum: allowed } = whole(given);
  if (value === null) return nullable ? [] : [`${at} cannot be null`];
  const choices = oneOf ?? anyOf;
  if (choices && !properties)
    return choices.some((choice) => faults(value, choice, at).length === 0) ? [] : [`${at} fits no choice`];
  if (type && type !== typeOf(value)) return [`${at} must be ${type}`];
  if (allowed && !allowed.includes(value)) return [`${at} cannot be ${value}`];
  if (items) return value.flatMap((item) => faults(item, items, `${at}[]`));
  return Object.entries(properties ? value : {}).flatMap(([key, field]) =>
    properties[key] ? faults(field, properties[key], `${at}.${key}`) : `${at} has no ${key}`,
  );
}

/** Where requests to the mock, or its replies, differ from GitHub's own description of its REST API. */
export function faultsAgainst(path, exchanges) {
  description ??= JSON.parse(readFileSync(path, "utf8"));
  const routes = Object.keys(description.paths).sort((a, b) => a.split("{").length - b.split("{").length);
  return exchanges.flatMap(({ method, url, fields, reply }) => {
    const [, asked] = url.pathname.split("/api/v3");
    if (!asked || reply.status === 401) return [];
    const operationOf = (route) => description.paths[route][method.toLowerCase()];
    const route = routes.find(
      (each) => operationOf(each) && new RegExp(`^${each.replace(/{.*?}/g, "[^/]+")}$`).test(asked),
    );
    if (!route) return `${method} ${asked} is no route`;
    const { parameters, requestBody, responses } = operationOf(route);
    const schemaOf = (part) => resolved(part)?.content?.["application/json"]?.schema;
    const [at, answer] = [`${method} ${route}`, schemaOf(responses[reply.status])];
    const known = parameters.map((parameter) => resolved(parameter).name);
    return [
      ...[...url.searchParams.keys()].flatMap((key) => (known.includes(key) ? [] : `${at} takes no ${key}`)),
      ...(requestBody ? faults(fields, schemaOf(requestBody), `${at} request`) : []),
      ...(responses[reply.status] ? [] : [`${at} never answers ${reply.status}`]),
      ...(answer ? faults(JSON.parse(JSON.stringify(reply.body)), answer, `${at} reply`) : []),
    ];
  });
}
