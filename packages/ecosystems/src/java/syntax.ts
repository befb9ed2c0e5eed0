import { assertingCalls } from "../asserting-calls.js";
import { caseTables } from "../case-tables.js";
import { findKinds, findMatching, kindOf, type Node, partsOf } from "../parse.js";
import type { Syntax, TestBlock } from "../syntax.js";

const JAVA = {
  blocks: ["class_declaration", "method_declaration"],
  annotations: ["annotation", "marker_annotation"],
  calls: ["method_invocation"],
  asserts: ["assert_statement"],
  loops: ["enhanced_for_statement"],
};
const KOTLIN: typeof JAVA = {
  blocks: ["class_declaration", "function_declaration"],
  annotations: ["annotation"],
  calls: ["call_expression"],
  asserts: ["infix_expression"],
  loops: ["for_statement"],
};
const kindsIn = (root: Node) => (kindOf(root) === "source_file" ? KOTLIN : JAVA);

const CASE = /^@(?:[\w.]*\.)?(?:(?:Parameterized|Repeated)?Test|TestFactory|TestTemplate)\b/;
const OFF = /^@(?:[\w.]*\.)?(?:Disabled|Enabled(?:If|On|For|In)|Ignore\b|Test\(.*\benabled\s*=\s*false\b)/s;
const STOP = /^(?:[\w.]*\.)?(?:assume(?:True|False|That)|Assumptions\.abort)\(/;
const EXIT = /^(?:System\.exit|exitProcess|Runtime\.getRuntime\(\)\.halt)\(0\)/;
const PROVIDES = /^(?:Stream\.of|Arrays\.asList)\(\s*(?:Arguments\.|arguments\(|new Object\[)/;

/** Kotlin's grammar names no fields, so each part is found by its kind. */
function blockOf(node: Node): TestBlock | [] {
  const part = (kind: RegExp) => partsOf(node).find((each) => kind.test(kindOf(each)));
  const [label, modifiers] = [node.field("name") ?? part(/identifier$/), part(/^modifiers$/)];
  if (!label) return [];
  // JUnit 3 goes by the name.
  const isNamedAsCase = /^public\s+void\s+test/.test(node.text());
  const isCase =
    kindOf(node) !== "class_declaration" &&
    (isNamedAsCase || partsOf(modifiers).some((each) => CASE.test(each.text())));
  return { node, label, isCase, body: part(/^block$|_body$/) };
}

/** What loops go through, the values of a `@CsvSource` and the like, and what a method gives a `@MethodSource`. */
function feedsIn(root: Node) {
  const { loops, annotations, calls } = kindsIn(root);
  const inAnnotations = findMatching(root, annotations, /^@[\w.]*Source\(/).map((each) =>
    each.find({ rule: { regex: String.raw`^[{\[][\s\S]` } }),
  );
  const provided = findMatching(root, calls, PROVIDES);
  return [
    ...findKinds(root, loops).map((user) => ({ user, list: partsOf(user).at(-2) })),
    ...[...inAnnotations, ...provided].map((list) => ({ user: root, list })),
  ];
}

export const syntax: Syntax = {
  grammar: (path) => (path.endsWith(".kt") ? "kotlin" : "java"),
  blocks: (root) => findKinds(root, kindsIn(root).blocks).flatMap(blockOf),
  skips: (root) => [
    ...findMatching(root, kindsIn(root).annotations, OFF),
    ...findMatching(root, kindsIn(root).calls, STOP).flatMap((call) => call.field("name") ?? call.child(0) ?? []),
  ],
  assertions: (root) => [
    ...findMatching(root, kindsIn(root).asserts, /^assert\b|\sshould\w*\s/),
    ...assertingCalls(root, kindsIn(root).calls, /\.andExpect$/),
  ],
  tables: (root) => caseTables(root, feedsIn(root)),
  takeover: { by: (root) => findMatching(root, kindsIn(root).calls, EXIT), of: "run" },
};
