import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { accessOf, builtInAdapters } from "../index.js";

const { claude, acp } = Object.fromEntries(builtInAdapters.map((each) => [each.name, each]));

test("each run of Gemini CLI gets an empty memory for every folder that it has worked in", () => {
  const HOME = tempDir();
  for (const name of ["unit-1", "bin"]) mkdirSync(join(HOME, ".gemini/tmp", name), { recursive: true });
  writeFileSync(join(HOME, ".gemini/tmp/unit-1/.project_root"), "/cells/unit-1");
  const { scratch } = accessOf(acp, { options: { command: "gemini --acp" }, root: HOME, env: { HOME } });
  expect(scratch).toEqual([join(HOME, ".gemini/tmp/unit-1/memory")]);
});

test("Claude Code may write to a Mac's Keychain only when its login is there", () => {
  const HOME = tempDir();
  const [folder, keychains] = [join(HOME, ".claude"), join(HOME, "Library/Keychains")];
  expect(claude.statePaths({ HOME })).toEqual([folder]);
  mkdirSync(keychains, { recursive: true });
  expect(claude.statePaths({ HOME })).toEqual([folder, keychains]);
  expect(claude.statePaths({ HOME, ANTHROPIC_API_KEY: "dummy" })).toEqual([folder]);
});
