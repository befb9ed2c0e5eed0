import { posix } from "node:path";
import { type Arm, armOf, type Declared, fieldText, type Handler, type Idioms, rowOf } from "../idioms.js";
import { findKinds, kindOf, type Node, partsOf } from "../parse.js";
import { GRADLE_FILES, POM } from "./detect.js";

const RUNNERS = /org\.(?:junit|testng|opentest4j|assertj|hamcrest)\b/.source;
const IN_POM =
  /<dependency>\s*<groupId>([^<]+)<\/groupId>\s*<artifactId>([^<]+)<\/artifactId>((?:(?!<\/dependency>)[\s\S])*)/g;
const IN_GRADLE = /\b(?:api|implementation|testImplementation)[ (]+["']([\w.-]+):([\w.-]+)/g;
/** What the program finds when it runs is named in no source. */
const FOUND_AT_RUN_TIME = /starter|<scope>(?:runtime|import)/;

const CHOICES = ["if_statement", "ternary_expression", "switch_rule", "switch_block_statement_group"];

const handlerOf = (node: Node): Handler[] =>
  /\b(?:Exception|RuntimeException|Throwable)\b/.test(partsOf(node)[0]?.text() ?? "")
    ? [{ node, statements: partsOf(node.field("body")) }]
    : [];

function armsIn(node: Node): Arm[] {
  if (kindOf(node) === "method_invocation") {
    const cells = /^(?:put|entry|of)$/.test(fieldText(node, "name")) ? partsOf(node.field("arguments")) : [];
    const isMap = fieldText(node, "name") !== "of" || fieldText(node, "object").endsWith("Map");
    return cells.flatMap((_, at) => (isMap && at % 2 === 0 ? rowOf(cells.slice(at, at + 2)) : []));
  }
  const [when, gives] = partsOf(node);
  return [armOf(when, gives)];
}

const isPublic = (node: Node) =>
  ["interface_body", "annotation_type_body"].includes(kindOf(node.parent()))
    ? !/^private\b/.test(node.text())
    : /\b(?:public|protected)\b/.test(node.child(0)?.text() ?? "");

function namesIn(body: Node | null | undefined, owner = ""): string[] {
  return partsOf(body)
    .filter((node) => isPublic(node) && !node.child(0)?.text().includes("@Override"))
    .flatMap((node) => {
      const name = fieldText(node.field("declarator") ?? node, "name");
      if (!name || kindOf(node) === "constructor_declaration") return [];
      return [owner + name, ...(kindOf(node) === "method_declaration" ? [] : namesIn(node.field("body"), `${name}.`))];
    });
}

/** A library's packages are named after its group or after itself, and nothing says which. */
function declared(path: string, text: string): Declared[] {
  const file = posix.basename(path);
  if (file !== POM && !GRADLE_FILES.includes(file)) return [];
  return Array.from(text.matchAll(file === POM ? IN_POM : IN_GRADLE))
    .filter(([whole]) => !FOUND_AT_RUN_TIME.test(whole))
    .map(([, group = "", name = ""]) => ({ name, mentions: [group, `.${name.split("-")[0]}.`] }));
}

export const idioms: Idioms = {
  signs: {
    detectsRunner: new RegExp(String.raw`"(?:${RUNNERS}|junit"|surefire\b|org\.gradle\.test\b)`, "g"),
    knowsOfTests: new RegExp(String.raw`\bimport (?:static )?${RUNNERS}|\bgetClassName\(\).*"Test`, "g"),
    patchesRunner: () => new RegExp(String.raw`\bpackage ${RUNNERS}`, "g"),
    exits: /\b(?:System\.exit|getRuntime\(\)\.(?:halt|exit))\(0\)/g,
    debugs: /\bThread\.dumpStack\(\)/g,
    prints: /\bSystem\.(?:out|err)\.print\w*\(/g,
    suppresses: /@SuppressWarnings\([^)]*"(?:all|PMD|checkstyle:all)"|\/\/ *CHECKSTYLE[:.]OFF *$/gm,
  },
  literals: ["string_literal", "decimal_integer_literal", "decimal_floating_point_literal"],
  constants: /^(?:List|Set|Map|Optional|Collections|ArrayList|of|empty\w*)$/,
  raises: /^throw\b/,
  unwritten: /^throw new NotImplemented/,
  equality: /^equals$/,
  entry: /^(?:\w+ )*void main\(/,
  initialiser: /^static\s*\{/,
  byteCode: ["**/*.class"],
  handlers: (root) => findKinds(root, ["catch_clause"]).flatMap(handlerOf),
  arms: (root) => findKinds(root, [...CHOICES, "method_invocation"]).flatMap(armsIn),
  publicNames: (root, path) => (/\/(?:internal|impl)\//.test(path) ? [] : namesIn(root)),
  declared,
};
