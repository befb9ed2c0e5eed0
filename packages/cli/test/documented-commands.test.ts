import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { commands, misusesIn, misusesOf } from "./misuses.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const NOT_OURS = /^(\.|(node_modules|dist|fixtures|release|CHANGELOG\.md)$)/;

function pagesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (NOT_OURS.test(entry.name)) return [];
    if (entry.isDirectory()) return pagesIn(path);
    return /\.md$|^llms.*\.txt$/.test(entry.name) ? [relative(ROOT, path)] : [];
  });
}

test("every command and flag in a skill, a page, a README or a prompt is one that the CLI has", () => {
  const pages = pagesIn(ROOT);
  const expected = [
    "README.md",
    "docs/agents.md",
    "skills/flywheel/SKILL.md",
    "packages/controller/src/prompts/worker.md",
  ];
  expect(pages).toEqual(expect.arrayContaining(expected));
  const misuses = pages.flatMap((page) => {
    // Agents run these as they stand. A list of what flywheel lacks names it without the word "flywheel".
    const options = { whole: /^skills\/|^docs\/agents/.test(page), bare: page !== "docs/migrating.md" };
    return misusesIn(readFileSync(join(ROOT, page), "utf8"), options).map((misuse) => `${page}: ${misuse}`);
  });
  expect(misuses).toEqual([]);
});

test("so is every one in the help's examples", () => {
  const examples = Object.values(commands).flatMap(({ examples = [] }) => examples);
  expect(examples.length).toBeGreaterThan(100);
  expect(examples.flatMap((example) => misusesOf(example, { whole: true }))).toEqual([]);
});

test.for([
  ["Run `flywheel drvie`.", "no command"],
  ["`flywheel config unset x`", "no command"],
  ["```sh\ncd x && FOO=1 flywheel drive \\\n  --bugdet 5 # why\n```", "no flag --bugdet"],
  ["| A |\n|---|\n| `review T --verdict pass\\|rework` |", "--verdict takes no rework"],
  ["`flywheel logs ID [--json]`", "no flag --json"],
  ["`flywheel log --commit SHA`", "no flag --commit"],
  ["`goal add TITLE --acept=x`", "no flag --acept"],
  ["    pnpm flywheel status --all", "no flag --all"],
  ["```sh\nflywheel reject ID\n```", "needs --note"],
  ["```sh\nflywheel answer ID --session me\n```", "takes 2"],
  ["```sh\nflywheel status now\n```", "takes 0"],
])("the check finds the fault in %j", ([page, fault]) => {
  expect(misusesIn(page, { whole: true, bare: true })).toEqual([expect.stringContaining(fault)]);
});
