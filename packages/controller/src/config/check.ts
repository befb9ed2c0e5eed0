import type { Adapter, OptionsSchema } from "@flywheel-factory/adapters";
import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import { type Config, configSchema, type Worker, workerSchema } from "./schema.js";
import { inPlainWords } from "./wording.js";

/** Something wrong at one key of the config. */
export interface ConfigProblem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
  readonly fix: string;
}

export const showPath = (path: readonly PropertyKey[]): string => z.core.toDotPath([...path]);

/** What to say of a name that is not among `known`: the nearest, or the list. */
export function choices(given: string, known: readonly string[]): string {
  const nearest = closest(given.toLowerCase(), known);
  return distance(given.toLowerCase(), nearest) <= Math.max(2, given.length / 3)
    ? `did you mean "${nearest}"?`
    : `use one of: ${known.join(", ")}`;
}

function unknownKey(path: readonly PropertyKey[], key: string, known: readonly string[]): ConfigProblem {
  return { path: [...path, key], message: `unknown key "${showPath([...path, key])}"`, fix: choices(key, known) };
}

/** The keys that the config allows in the object at `path`. */
export function keysAt(path: readonly PropertyKey[]): string[] {
  let schema: unknown = configSchema;
  for (const key of path) {
    if (schema instanceof z.ZodArray && typeof key === "number") schema = schema.element;
    else if (schema instanceof z.ZodTuple) schema = schema.def.rest;
    else if (schema instanceof z.ZodRecord) schema = schema.valueType;
    else schema = schema instanceof z.ZodObject ? schema.shape[String(key)] : undefined;
    while (schema instanceof z.ZodPrefault || schema instanceof z.ZodDefault || schema instanceof z.ZodOptional)
      schema = schema.unwrap();
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape).filter((key) => key !== "$schema") : [];
}

function badValue(path: readonly PropertyKey[], message: string): ConfigProblem {
  const keys = keysAt(path);
  const fix =
    keys.length > 0 && path.length > 0 ? `write it as { … }, with any of ${keys.join(", ")}` : "correct the value";
  return { path, message: `${showPath(path) || "the file"} ${message}`, fix };
}

export const workerKeys = (adapters: readonly Adapter[]): string[] => [
  ...new Set([workerSchema, ...adapters.map(schemaOf)].flatMap(({ shape }) => Object.keys(shape))),
];

const schemaOf = (adapter: Adapter): OptionsSchema => adapter.options ?? z.object({});

/** The part of a worker's entry that is its adapter's. */
export function optionsOf(worker: Worker, adapter: Adapter): Record<string, unknown> {
  return Object.fromEntries(Object.entries(worker).filter(([key]) => Object.hasOwn(schemaOf(adapter).shape, key)));
}

/** Those options with their defaults, or what is wrong. A schema that is not zod's words its own messages. */
export function parseOptions(worker: Worker, adapter: Adapter): ReturnType<OptionsSchema["safeParse"]> {
  const options = schemaOf(adapter);
  const given = optionsOf(worker, adapter);
  return options instanceof z.ZodObject ? options.safeParse(given, { error: inPlainWords }) : options.safeParse(given);
}

function checkWorker(worker: Worker, index: number, all: readonly Worker[], adapters: readonly Adapter[]) {
  const path = ["workers", index];
  // Another adapter's key may stay, so that `config set` can switch adapters one key at a time.
  const known = workerKeys(adapters);
  const problems = Object.keys(worker).flatMap((key) => (known.includes(key) ? [] : unknownKey(path, key, known)));
  if (all.findIndex(({ name }) => name === worker.name) < index) {
    problems.push({ path: [...path, "name"], message: `two workers are named "${worker.name}"`, fix: "rename one" });
  }
  const own = adapters.find(({ name }) => name === worker.adapter);
  if (!own) {
    const names = adapters.map(({ name }) => name);
    const message = `worker ${worker.name} has the unknown adapter "${worker.adapter}"`;
    return [...problems, { path: [...path, "adapter"], message, fix: choices(worker.adapter, names) }];
  }
  const issuesOf = (adapter: Adapter) => {
    const parsed = parseOptions(worker, adapter);
    return parsed.success ? [] : parsed.error.issues;
  };
  // Such a key is checked by the adapter that reads it, or a wrong value would show only after the switch.
  const isKept = ([key = ""]: readonly PropertyKey[]) =>
    Object.hasOwn(worker, key) && !Object.hasOwn(schemaOf(own).shape, key);
  const issues = [...issuesOf(own), ...adapters.flatMap(issuesOf).filter((issue) => isKept(issue.path))];
  return [...problems, ...issues.map((issue) => badValue([...path, ...issue.path], issue.message))];
}

function checkLines({ lines }: Config): ConfigProblem[] {
  return lines.flatMap(({ name }, index) =>
    lines.findIndex((line) => line.name === name) < index
      ? { path: ["lines", index, "name"], message: `two lines are named "${name}"`, fix: "rename one" }
      : [],
  );
}

/** Lines, roles and fallbacks each name a worker. */
function checkWorkerNames({ lines, staffing, workers, review }: Config): ConfigProblem[] {
  const names = workers.map(({ name }) => name);
  const check = (path: readonly PropertyKey[], what: string, worker: string | undefined) =>
    worker === undefined || names.includes(worker)
      ? []
      : [{ path: [...path, "worker"], message: `${what} the unknown worker "${worker}"`, fix: choices(worker, names) }];
  return [
    ...lines.flatMap(({ name, worker }, index) => check(["lines", index], `line ${name} has`, worker)),
    ...Object.entries(staffing).flatMap(([role, staff]) => check(["staffing", role], `the ${role} is`, staff?.worker)),
    ...(review.panel ?? []).flatMap(({ persona, worker }, index) =>
      check(["review", "panel", index], `${persona} has`, worker),
    ),
    ...workers.flatMap(({ name, fallbacks }, index) =>
      fallbacks.flatMap(({ worker }, at) =>
        check(["workers", index, "fallbacks", at], `${name} falls back to`, worker),
      ),
    ),
  ];
}

export function checkConfig(
  value: unknown,
  adapters: readonly Adapter[],
): { config?: Config; problems: readonly ConfigProblem[] } {
  const { data: config, error } = configSchema.safeParse(value, { error: inPlainWords });
  if (config) {
    const workers = config.workers.flatMap((each, i, all) => checkWorker(each, i, all, adapters));
    return { config, problems: [...workers, ...checkLines(config), ...checkWorkerNames(config)] };
  }
  return {
    problems: error.issues.flatMap((issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => unknownKey(issue.path, key, keysAt(issue.path)))
        : badValue(issue.path, issue.message),
    ),
  };
}
