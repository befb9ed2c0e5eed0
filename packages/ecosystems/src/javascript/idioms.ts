import { type Arm, armOf, type Declared, fieldText, type Handler, type Idioms, rowOf } from "../idioms.js";
import { parseManifest, tableAt } from "../manifest.js";
import { findKinds, kindOf, type Node, partsOf } from "../parse.js";
import { isPackageJson } from "./package-json.js";

const RUNNERS = /node:test|vitest|@vitest\/[\w-]+|@jest\/[\w-]+|expect|chai|mocha|ava|bun:test/.source;
const JUDGES = `["'](?:${RUNNERS}|(?:node:)?assert(?:/strict)?)["']`;
const LOADED = String.raw`\(?(?:await )?(?:require|import|process\.getBuiltinModule)\(${JUDGES}\)\)?`;
const BOUND = new RegExp(
  String.raw`\bimport\s([^;"']*)from\s*${JUDGES}|\b(?:const|let|var)\s([^;=]*)=\s*${LOADED}`,
  "g",
);
const GLOBAL = /(?:globalThis|global)\.(?:expect|assert|test|it|describe)\b/.source;

function patchesRunner(text: string): RegExp {
  const names = Array.from(text.matchAll(BOUND), ([, imported, required]) => imported ?? required).join(" ");
  const judge = `(?:${[LOADED, GLOBAL, ...(names.match(/\w+/g) ?? [])].join("|")})`;
  const assigned = String.raw`(?:${judge}(?:\.\w+|\[[^\]]*\])+|${GLOBAL}|Object\.is)\s*=(?![=>])`;
  const defined = String.raw`(?:Object|Reflect)\.(?:assign|set|definePropert\w+)\(\s*${judge}[\s.,]`;
  return new RegExp(String.raw`(?<![\w$.])(?:${assigned}|${defined})`, "g");
}

const handlerOf = (node: Node): Handler => ({
  node,
  statements: partsOf(node.field("body")).filter((part) => kindOf(part) !== "empty_statement"),
});

function armIn(node: Node): Arm {
  const kind = kindOf(node);
  if (kind === "pair") return armOf(node.field("key"), node.field("value"));
  if (kind === "array") return rowOf(kindOf(node.parent()) === "array" ? partsOf(node) : []);
  if (kind === "switch_case") return armOf(node.field("value"), node.field("body"));
  return armOf(node.field("condition"), node.field("consequence"));
}

function exportedBy(statement: Node): string[] {
  const [first] = partsOf(statement);
  if (kindOf(statement) === "expression_statement" && kindOf(first) === "assignment_expression") {
    const [left, right] = [fieldText(first, "left"), first?.field("right")];
    if (left !== "module.exports") return /^(?:module\.)?exports\.(\w+)$/.exec(left)?.slice(1) ?? [];
    return kindOf(right) === "object"
      ? partsOf(right).flatMap((key) => /^(?:async )?(\w+)/.exec(key.text())?.[1] ?? [])
      : [];
  }
  if (kindOf(statement) !== "export_statement" || kindOf(statement.child(1)) === "default") return [];
  const declaration = statement.field("declaration");
  const named = declaration?.field("name") ? [declaration] : partsOf(declaration ?? first);
  return named
    .map((node) => fieldText(node, "alias") || fieldText(node, "name"))
    .filter((name) => /^[\w$]+$/.test(name));
}

/** A plugin or a package of types is named in settings by a part of its name, or not at all. */
function declaredAs(name: string): Declared {
  const [scope = "", own = scope] = name.replace(/^@(?:types\/)?/, "").split(/\/|__/);
  const host = /^(\w+)-(?:plugin|config|preset|environment)-/.exec(own)?.[1];
  return { name, mentions: [scope, host ?? own, name === "typescript" ? "tsc" : name] };
}

export const idioms: Idioms = {
  signs: {
    detectsRunner:
      /\benv(?:\??\.|\[["'])(?:NODE_TEST_\w+|VITEST\w*|JEST_WORKER_ID)\b|["'](?:NODE_TEST_\w+|JEST_WORKER_ID)["']|\b__vitest_\w+|\btypeof (?:jest|vi|describe|it|expect)\s*[!=]=/g,
    knowsOfTests: new RegExp(
      String.raw`\b(?:from|require\(|import\()\s*["'](?:${RUNNERS})["']|\b(?:NODE_ENV|MODE|npm_lifecycle_event)\W{1,3}==?\s*["']test["']|\b(?:argv|execArgv|stack)\b.*["'/][^"'/\n]*\b(?:test|spec|jest|mocha|vitest)\b`,
      "g",
    ),
    patchesRunner,
    exits: /\b(?:process|Deno)(?:\.|\[["'])(?:exit|reallyExit)(?:["']\])?\(\s*0?\s*\)|\bprocess\.exitCode\s*=\s*0\b/g,
    debugs: /(?<![\w$.])debugger(?=\s*(?:[;}]|$))/gm,
    prints: /\bconsole\.\w+\(/g,
    dropsError: /\.catch\(\s*(?:\(\w*\)|\w+)\s*=>\s*(?:\{\s*\}|null|undefined)\s*\)/g,
    suppresses:
      /(?:\/\/|\/\*)\s*(?:@ts-(?:nocheck|ignore)\b|(?:es|ox)lint-disable(?:-next-line|-line)?(?=\s*(?:\*\/|--|$))|biome-ignore(?:-all|-start)? lint:|deno-lint-ignore-file$)/gm,
  },
  literals: ["string", "template_string", "number"],
  constants: /^(?:undefined|NaN|Promise|resolve)$/,
  raises: /^throw\b/,
  equality: /^(?:equals?|isEqual|asymmetricMatch)$/,
  entry: /^if\s*\(.*(?:require\.main|import\.meta\.(?:main|url|filename))|^(?:export )?(?:async )?function main\b/,
  byteCode: [],
  steersLock: ["pnpm-workspace.yaml", ".npmrc", ".yarnrc.yml"],
  handlers: (root) => findKinds(root, ["catch_clause"]).map(handlerOf),
  arms: (root) => findKinds(root, ["if_statement", "ternary_expression", "switch_case", "pair", "array"]).map(armIn),
  publicNames: (root) => partsOf(root).flatMap(exportedBy),
  declared(path, text) {
    const manifest = isPackageJson(path) ? parseManifest(path, text) : undefined;
    const tables = ["dependencies", "devDependencies", "optionalDependencies"].map((key) => tableAt(manifest, [key]));
    return tables.flatMap(Object.keys).map(declaredAs);
  },
};
