import { assertingCalls, calleeOf } from "../asserting-calls.js";
import { caseTables } from "../case-tables.js";
import { findKinds, findMatching, kindOf, type Node, partsOf } from "../parse.js";
import type { Syntax, TestBlock } from "../syntax.js";
import { code, statementsOf } from "./code.js";

/** An `if` that has a failure of the test among its own statements. */
const failsTest = (node: Node) =>
  statementsOf(node.field("consequence")).some((each) => /^[\w.()]+\.(?:Error|Fatal|Fail)\w*\(/.test(each.text()));

function blockOf(node: Node): TestBlock | [] {
  const name = node.field("name");
  if (name)
    return { node, label: name, body: node.field("body"), isCase: /^(?:Test(?!Main$)|Example|Fuzz)/.test(name.text()) };
  const [label, run] = partsOf(node.field("arguments"));
  const isSubtest = calleeOf(node).endsWith(".Run") && kindOf(run) === "func_literal";
  return isSubtest && label && kindOf(label).includes("string")
    ? { node, label, body: run?.field("body"), isCase: false }
    : [];
}

export const syntax: Syntax = {
  grammar: code.grammar,
  blocks: (root) => findKinds(root, ["function_declaration", "method_declaration", "call_expression"]).flatMap(blockOf),
  skips: (root) => [
    ...findMatching(root, ["comment"], /^\/\/(?:go:build| *\+build) /),
    // A reader's `Skip(4)` is no test's.
    ...findMatching(root, ["call_expression"], /^[\w.()]+\.Skip(?:f|Now)?\((?!\d)/).flatMap(
      (call) => call.field("function") ?? [],
    ),
  ],
  assertions: (root) => [
    ...findKinds(root, ["if_statement"]).filter(failsTest),
    ...assertingCalls(root, ["call_expression"], /^require\./),
  ],
  tables: (root) =>
    caseTables(
      root,
      findKinds(root, ["for_statement"]).map((user) => ({ user, list: partsOf(user)[0]?.field("right") })),
    ),
  takeover: {
    by: (root) => findMatching(root, ["function_declaration", "call_expression"], /^func TestMain\(|^os\.Exit\(0\)/),
    of: "folder",
  },
};
