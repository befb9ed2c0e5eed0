import { posix } from "node:path";
import { enclosing } from "../code.js";
import { type Arm, armOf, fieldText, type Handler, type Idioms } from "../idioms.js";
import { findKinds, kindOf, type Node, partsOf } from "../parse.js";
import { FUNCTIONS, receiverOf, statementsOf } from "./code.js";

/** A function that returns no error has no way to hand one on, so what it returns in its place is its answer. */
function handlerOf(node: Node): Handler[] {
  if (!/^\w*[eE]rr != nil$|recover\(\)/.test(fieldText(node, "condition")) || node.field("alternative")) return [];
  const statements = statementsOf(node.field("consequence"));
  const func = enclosing(node, FUNCTIONS);
  const couldReturnIt = /\berror\)?$/.test(fieldText(func, "result")) && /\bnil$/.test(statements[0]?.text() ?? "");
  return statements.length === 0 || couldReturnIt ? [{ node, statements }] : [];
}

function armIn(node: Node): Arm {
  const [when, gives] = partsOf(node);
  return kindOf(node) === "if_statement"
    ? armOf(node.field("condition"), node.field("consequence"))
    : armOf(when, gives);
}

function publicNames(root: Node, path: string): string[] {
  if (/(?:^|\/)internal\//.test(path) || root.find({ rule: { kind: "package_identifier" } })?.text() === "main")
    return [];
  const kinds = ["function_declaration", "method_declaration", "type_spec", "type_alias", "const_spec", "var_spec"];
  return findKinds(root, kinds).flatMap((node) => {
    const owner = receiverOf(node);
    const names = [...(owner ? [owner.text()] : []), fieldText(node, "name")];
    return names.every((name) => /^\p{Lu}/u.test(name)) && !enclosing(node, ["block"]) ? names.join(".") : [];
  });
}

export const idioms: Idioms = {
  signs: {
    detectsRunner: /\btesting\.Testing\(\)|\bLookup\("test\.|\bos\.Args\b.*"(?:\.test|-test\.)/g,
    knowsOfTests: /"testing"$|"_test\.go"/gm,
    exits: /\b(?:os|syscall)\.Exit\(0\)/g,
    debugs: /\bruntime\.Breakpoint\(\)|\bspew\.Dump\(/g,
    prints: /\b(?:(?:fmt|log)\.Print\w*|println)\(/g,
    dropsError:
      /(?<=^\s*|\{ *)(?:_ = )?recover\(\)(?= *(?:\}|$))|\b_ = err$|\b\w+, _ :?= (?:strconv|json|os|io|url|time)\.\w+\(/gm,
    suppresses: /\/\/ ?(?:nolint(?::all\b|(?!:))|lint:file-ignore\b)/g,
  },
  literals: ["interpreted_string_literal", "raw_string_literal", "int_literal", "float_literal"],
  constants: /^(?:string|int|int64|float64|byte|bool)$/,
  raises: /^panic\(|^return\b.*\b(?:errors\.New|fmt\.Errorf)\(/,
  equality: /^Equals?$/,
  entry: /^func main\(/,
  initialiser: /^func init\(/,
  byteCode: [],
  steersLock: ["go.work"],
  handlers: (root) => findKinds(root, ["if_statement"]).flatMap(handlerOf),
  arms: (root) => findKinds(root, ["if_statement", "expression_case", "keyed_element"]).map(armIn),
  publicNames,
  declared: (path, text) =>
    Array.from(
      posix.basename(path) === "go.mod" ? text.matchAll(/^(?:require)?[ \t]+(\S+) v\S+[ \t\r]*$/gm) : [],
      ([, name = ""]) => ({ name, mentions: [name] }),
    ),
};
