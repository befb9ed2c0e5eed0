import { rmSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { openRepository } from "@flywheel-factory/workcell";
import { expect, test } from "vitest";
import { readChange } from "../change.js";
import { changedFunctions, changesNoBehaviour } from "./changed-functions.js";
import { findInert } from "./inert.js";
import { wantsNewNames } from "./new-names.js";

async function changeOf(before, after) {
  const made = createRepo(before);
  const base = made.git("rev-parse", "HEAD");
  for (const path of Object.keys(before)) rmSync(join(made.dir, path));
  const commit = made.commit(after);
  return { ...(await readChange(await openRepository(made.dir), { base, commit, gates: [], extra: [] })), made };
}

const edited = (path, was, now) => [{ [path]: was }, { [path]: now }];
const added = (path, text) => [{ "README.md": "" }, { "README.md": "", [path]: text }];
const TWO = "export function a(x) { return b(x) + 1; }\nfunction b(x) { return x * 2; }\n";

// biome-ignore format: a table
const FUNCTIONS = {
  "one of two": [edited("a.js", TWO, TWO.replace("2", "3")), ["b"]],
  "a comment, quotes and layout": [edited("a.js", "function a() { return 'x' }", '// A.\nfunction a() {\n  return "x"; // x\n}\n'), []],
  "a BOM and CRLF": [edited("a.js", TWO, `\uFEFF${TWO.replaceAll("\n", "\r\n")}`), []],
  "a space inside a string": [edited("a.py", 'def a():\n    return "x \\n"\n', 'def a():\n    return "x  \\n"\n'), ["a"]],
  "a statement that leaves its block": [edited("a.py", "def a(x):\n    if x:\n        b()\n        c()\n", "def a(x):\n    if x:\n        b()\n    c()\n"), ["a"]],
  "a move to another file": [[{ "a.js": TWO }, { "lib/b.js": TWO }], []],
  "a rename, with its callers": [edited("a.js", TWO, TWO.replaceAll("b(", "double(")), []],
  "a copy": [edited("a.js", TWO, `${TWO}function c(x) { return x * 2; }\n`), ["c"]],
  "a method inside a function": [edited("a.js", "function a() { return { m() { return 1; } }; }", "function a() { return { m() { return 2; } }; }"), ["m"]],
  "a callback inside a function": [edited("a.js", "function a(l) { return l.map((x) => { return x; }); }", "function a(l) { return l.map((x) => { return -x; }); }"), ["a"]],
  "JavaScript's forms": [added("a.tsx", "export const a = () => <b />;\nclass B { c() { d(); } e = () => 1; empty() {} }\napp.get('/', (_, r) => r.end());\n"), ["a", "B.c", "B.e", "the function at line 3"]],
  "Python's": [added("a.py", 'class A:\n    def b(self): return 1\n    def c(self):\n        """Later."""\n    def d(self): ...\n'), ["A.b"]],
  "Go's": [added("a.go", "package a\n\nfunc (s *Shop[T]) Sum() int { return func() int { return 1 }() }\n"), ["Shop.Sum"]],
  "Rust's, less its tests": [added("src/lib.rs", "impl A { fn b() -> u8 { 1 } }\n#[cfg(test)]\nmod tests { fn c() { d(); } }\n#[test]\nfn e() { d(); }\n"), ["A.b"]],
  "Java's, in a package called example": [added("src/main/java/com/example/A.java", "class A { A() { b(); } int b() { return 1; } abstract void c(); }"), ["A.A", "A.b"]],
  "tests and examples": [[{ "README.md": "" }, { "test/help.js": TWO, "examples/a.js": TWO }], []],
};

test.each(Object.entries(FUNCTIONS))("the functions to empty: %s", async (_, [sides, names]) => {
  expect(changedFunctions(await changeOf(...sides)).map(({ func }) => func.name)).toEqual(names);
});

// biome-ignore format: a table
const BEHAVIOUR = {
  "a comment": [edited("a.go", "package a\n// A\nvar A = 1\n", "package a\n\n// A is one.\nvar A = 1\n"), true],
  "TypeScript's types": [edited("a.ts", "export const a = (b) => b.c;\n", "import type { B } from './b';\nexport interface C {}\nexport const a = <T>(b?: B): T => b!.c as T;\n"), true],
  "a new declaration file": [added("a.d.ts", "export declare function a(): void;\n"), true],
  "Python's annotations and docstrings": [edited("a.py", "def a(b, c=1):\n    return b\n", 'from typing import Any\ndef a(b: Any, c: int = 1) -> Any:\n    """A."""\n    return b\n'), true],
  "a constant": [edited("a.ts", "export const a: number = 1;\n", "export const a: number = 2;\n"), false],
  "an optional call": [edited("a.ts", "a.b();\n", "a?.b();\n"), false],
  "a type in Java": [edited("A.java", "class A { int b; }", "class A { long b; }"), false],
  "a file with no grammar": [edited("a.json", "1", "2"), false],
};

test.each(Object.entries(BEHAVIOUR))("whether nothing that runs has changed: %s", async (_, [sides, isSame]) => {
  expect(changesNoBehaviour(await changeOf(...sides))).toBe(isSame);
});

// biome-ignore format: a table
test.each([
  ["a.js", "SyntaxError: The requested module '../a.js' does not provide an export named 'fresh'", true],
  ["a.js", "TypeError: (0 , _a.fresh) is not a function", true],
  ["a.py", "ImportError: cannot import name 'fresh' from 'a'", true],
  ["a.go", "./a_test.go:6:5: undefined: fresh", true],
  ["a.rs", "error[E0432]: unresolved import `shop::fresh`", true],
  ["A.java", "error: cannot find symbol\n  symbol:   method fresh(int)", true],
  ["a.js", "TypeError: x.old is not a function", false],
  ["a.py", "assert fresh() == 2", false],
])("a failure on the base for want of a new name, in %s: %s", async (path, log, isWanting) => {
  const change = await changeOf(...edited(path, "old\n", "old\nfresh\n"));
  change.made.write({ "../log": log });
  expect(await wantsNewNames(change, join(change.made.outside, "log"))).toBe(isWanting);
});

const PROJECT = { "src/a.js": TWO, "test/a.test.js": "one();\n", "README.md": "" };

// biome-ignore format: a table
test.each([
  ["a comment", { "src/a.js": `// Done.\n${TWO}` }, ["src/a.js"], { path: "src/a.js" }],
  ["a new file that holds only a comment", { "src/b.py": "# Done.\n" }, ["src/"], { path: "src/b.py" }],
  ["a test, where it owns source", { "test/a.test.js": "two();\n" }, ["src/", "test/"], {}],
  ["a doc, where it owns everything", { "README.md": "Done.\n" }, ["**"], {}],
  ["a test, where its source is still to be written", { "test/b.test.js": "" }, ["lib/b.js", "test/"], {}],
  ["a test and a doc, where it owns no source", { "test/b.test.js": "", "README.md": "x" }, ["test/**/*.js", "*.md"], undefined],
  ["code", { "src/a.js": TWO.replace("2", "3") }, ["src/"], undefined],
  ["data", { "src/a.json": "{}" }, ["src/"], undefined],
])("whether work is inert: %s", async (_, edits, owns, found) => {
  expect(await findInert(await changeOf(PROJECT, { ...PROJECT, ...edits }), owns)).toEqual(found);
});
