import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { commands } from "../misuses.js";
import { cliReference } from "./cli-page.js";
import { configKeys, configReference } from "./config-page.js";

const pathOf = (page) => fileURLToPath(new URL(`../../../../docs/${page}`, import.meta.url));
const read = (page) => readFileSync(pathOf(page), "utf8");
const GENERATED = /(?<=<!-- pnpm reference writes from here -->\n).*(?=<!-- to here -->)/s;

test.for([
  ["cli.md", cliReference],
  ["config.md", configReference],
])("%s is what the code gives (pnpm reference writes it)", async ([page, generate]) => {
  expect(read(page)).toMatch(GENERATED);
  await expect(read(page).replace(GENERATED, () => `\n${generate()}\n\n`)).toMatchFileSnapshot(pathOf(page));
});

test("the reference has every command", () => {
  const headings = [...cliReference().matchAll(/^### `(.*)`$/gm)].map(([, name]) => name);
  expect(headings.sort()).toEqual(Object.keys(commands).sort());
});

test("every key of the config has a meaning in config/meanings.ts, or is an option in adapters.md", () => {
  const isOption = (key) => key.startsWith("workers[].") && read("adapters.md").includes(`\`${key.split(".")[1]}\``);
  const unexplained = configKeys().filter(({ key, description }) => !description && !isOption(key));
  expect(unexplained.map(({ key }) => key)).toEqual([]);
});
