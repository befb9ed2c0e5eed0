import { closing } from "../scan.js";
import { ATTRIBUTES, blankRust } from "./source.js";

const MODULE = new RegExp(
  String.raw`${ATTRIBUTES}#\[cfg\((?:all\(\s*)?test\b[^\]]*\]\s*${ATTRIBUTES}(?:pub\S* +)?mod +(\w+)\s*([{;])`,
  "g",
);

function testModules(source: string): { name: string; text: string; from: number; to: number }[] {
  const code = blankRust(source);
  const modules = Array.from(code.matchAll(MODULE), ({ 0: head, 1: name = "", 2: opener, index: from }) => {
    const to = opener === ";" ? from + head.length : closing(code, from, "{}");
    return { name, text: source.slice(from, to), from, to };
  });
  return modules.filter((inner) => !modules.some((outer) => outer.from < inner.from && inner.from < outer.to));
}

/** The `#[cfg(test)]` modules of a Rust source file. */
export const testPart = (source = ""): string =>
  testModules(source)
    .map(({ text }) => text)
    .join("\n");

/** `onto` with the test modules of `from`: each in the place of its namesake, or else at the end. */
export function withTestsOf(from: string, onto: string): string {
  const wanted = testModules(from);
  let result = "";
  let at = 0;
  for (const module of testModules(onto)) {
    const index = wanted.findIndex(({ name }) => name === module.name);
    result += onto.slice(at, module.from) + (index < 0 ? module : wanted.splice(index, 1)[0])?.text;
    at = module.to;
  }
  return result + onto.slice(at) + wanted.map(({ text }) => `\n${text}\n`).join("");
}

/** A source file less its test modules, for comparing. */
export const productPart = (source = ""): string =>
  testModules(source)
    .reduceRight((text, { from, to }) => text.slice(0, from).trimEnd() + text.slice(to), source)
    .trim();
