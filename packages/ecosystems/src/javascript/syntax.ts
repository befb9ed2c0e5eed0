import { assertingCalls } from "../asserting-calls.js";
import { caseTables } from "../case-tables.js";
import { findKinds, findMatching, kindOf, type Node, partsOf } from "../parse.js";
import type { Syntax, TestBlock } from "../syntax.js";
import { code } from "./code.js";

const CASE = /^[xf]?(?:it|test|specify)$/;
const SUITE = /^[xf]?(?:describe|suite|context)$/;
const DECLARES = /^(?:t\.|Deno\.)?[xf]?(?:it|test|specify|describe|suite|context)\b/;
const NO_TEST = /^(?:before|after|step$|use$|extend$)/;
const OFF =
  /^(?:x(?:it|test|specify|describe|context)|(?:skip|todo|run)If|if|skip|todo|fails|failing|fixme|ignore|\[\])$/;
const ONLY = /^(?:only|fit|fdescribe)$/;

/** One name of a chain such as `it.skipIf(isMac).each(rows)`, or one option of a test. */
interface Link {
  readonly name: string;
  readonly node: Node;
}

const isString = (node?: Node) => kindOf(node).endsWith("string");
const isFunction = (node?: Node) => /^(?:arrow_function|function_expression|generator_function)$/.test(kindOf(node));

function chainOf(node: Node | null): Link[] {
  if (!node) return [];
  const kind = kindOf(node);
  if (kind === "call_expression") {
    const chain = chainOf(node.field("function"));
    // A condition is part of its mark.
    return chain.map((link) => (link === chain.at(-1) && /if$/i.test(link.name) ? { ...link, node } : link));
  }
  if (kind === "subscript_expression") return [...chainOf(node.field("object")), { name: "[]", node }];
  const last = node.field("property");
  return last ? [...chainOf(node.field("object")), ...chainOf(last)] : [{ name: node.text(), node }];
}

/** The calls that declare a case or a suite, each with what modifies it. */
function declarations(root: Node): (TestBlock & { links: Link[] })[] {
  return findMatching(root, ["call_expression"], DECLARES).flatMap((node) => {
    const chain = chainOf(node.field("function"));
    const names = chain.map(({ name }) => name);
    const [label, ...rest] = partsOf(node.field("arguments"));
    const body = rest.find(isFunction)?.field("body");
    const isCallee = kindOf(node.parent()) === "call_expression";
    if (!label || isCallee || !(body || isString(label)) || names.some((name) => NO_TEST.test(name))) return [];
    const options = rest.filter((each) => kindOf(each) === "object").flatMap(partsOf);
    const set = options.filter((option) => option.field("value")?.text() !== "false");
    const links = [...chain, ...set.map((option) => ({ name: (option.field("key") ?? option).text(), node: option }))];
    const isCase = names.some((name) => CASE.test(name)) && !names.some((name) => SUITE.test(name));
    return { node, label, body, isCase, links };
  });
}

const linksNamed = (root: Node, pattern: RegExp) =>
  declarations(root).flatMap(({ links }) => links.flatMap(({ name, node }) => (pattern.test(name) ? node : [])));

const STOP = /^(?:(?:t|ctx|this|test)\.(?:skip|todo|fixme)\(|skip\(\s*["'`)])/;

/** The assertions of ava, tap and tape are methods of the test. */
const OF_THE_TEST =
  /^t\.(?:is|not|ok|true|false|like|same|match|has|regex|throws|rejects|snapshot|error|\w*[eE]qual|strict)/;

function feedsIn(root: Node) {
  const loops = findKinds(root, ["for_in_statement"]).map((user) => ({ user, list: user.field("right") }));
  const calls = findKinds(root, ["call_expression"]).flatMap((call) => {
    const callee = call.field("function");
    const method = callee?.field("property")?.text();
    if (method === "forEach") return { user: call, list: callee?.field("object") };
    return method === "each" || method === "for" ? { user: root, list: partsOf(call.field("arguments"))[0] } : [];
  });
  return [...loops, ...calls];
}

export const syntax: Syntax = {
  grammar: code.grammar,
  blocks: declarations,
  skips: (root) => [
    ...linksNamed(root, OFF),
    ...findMatching(root, ["call_expression"], STOP).flatMap((call) => call.field("function") ?? []),
  ],
  onlys: (root) => linksNamed(root, ONLY),
  assertions: (root) => assertingCalls(root, ["call_expression"], OF_THE_TEST),
  tables: (root) => caseTables(root, feedsIn(root)),
};
