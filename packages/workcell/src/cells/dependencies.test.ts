import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { execaSync } from "execa";
import { expect, it } from "vitest";
import { cellEnvironment, openCells, openRepository, setUpCell } from "../index.js";

const INSTALL = "mkdir -p node_modules/lib; echo installed > node_modules/lib/index.js";

async function setUp(files) {
  const user = createRepo(files);
  const repo = await openRepository(user.dir);
  const cells = openCells(repo, join(user.outside, "cells"));
  const env = { PATH: `${user.outside}:${process.env.PATH}`, HOME: user.outside };
  const fake = (name, script) => writeFileSync(join(user.outside, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  /** Sets a gauge cell up at HEAD, runs `afterwards` in it, and gives the steps. */
  const install = ({ afterwards = "true", ...options } = {}) =>
    cells.withGaugeCell(user.git("rev-parse", "HEAD"), async (cell) => {
      const steps = await setUpCell({ repo, cell, env, logDir: user.outside, timeoutMs: 100_000, ...options });
      execaSync("sh", ["-ec", afterwards], { cwd: cell.path });
      return steps;
    });
  return { user, install, fake };
}

it("has nothing to do without a lockfile", async () => {
  expect(await (await setUp({ "package.json": "{}" })).install()).toEqual([]);
});

it.each([
  ["pnpm-lock.yaml", "", "pnpm install --frozen-lockfile"],
  ["yarn.lock", "# yarn lockfile v1\n", "yarn install --frozen-lockfile"],
  ["yarn.lock", "# generated\n\n__metadata:\n  version: 8\n", "yarn install --immutable"],
  ["bun.lock", "", "bun install --frozen-lockfile"],
])("asks for a frozen install of %s", async (lockfile, content, command) => {
  const { user, install, fake } = await setUp({ [lockfile]: content });
  const [program] = command.split(" ");
  fake(program, `echo ${program} "$@"`);
  expect(await install()).toMatchObject([{ command, rc: 0 }]);
  expect(user.read("../install.log")).toBe(`${command}\n`);
});

it("keeps an install until something that it read changes", async () => {
  const { user, install, fake } = await setUp({ "bun.lock": "", "package.json": "{}" });
  fake("bun", INSTALL);
  const runsAfter = async (files) => {
    user.commit(files);
    return (await install({ afterwards: "test -f node_modules/lib/index.js" })).length;
  };
  expect(await runsAfter({ "a.js": "1" })).toBe(1);
  expect(await runsAfter({ "a.js": "2" })).toBe(0);
  for (const path of ["bun.lock", "package.json", ".npmrc", "patches/lib.patch"]) {
    expect(await runsAfter({ [path]: "{ }" }), path).toBe(1);
  }
});

it.each([
  ["a dependency that is copied", { dependencies: { lib: "file:lib" } }, 1],
  ["a script that builds", { scripts: { prepare: "tsc" } }, 1],
  ["a script that only sets hooks", { scripts: { prepare: "husky" } }, 0],
])("installs for each tree only if the install holds the project's code: %s", async (_, manifest, installs) => {
  const { user, install, fake } = await setUp({ "bun.lock": "", "package.json": JSON.stringify(manifest) });
  fake("bun", INSTALL);
  await install();
  user.commit({ "lib/index.js": "changed" });
  expect(await install()).toHaveLength(installs);
});

it.each([
  ["adds a build cache", "mkdir node_modules/.cache; touch node_modules/.cache/old.js", 0],
  ["edits a package", "echo patched > node_modules/lib/index.js", 1],
  ["deletes a package", "rm -r node_modules/lib", 1],
])("a gate that %s leaves nothing for the next tree", async (_, script, installs) => {
  const { install, fake } = await setUp({ "bun.lock": "" });
  fake("bun", INSTALL);
  await install({ afterwards: `sleep 0.05; ${script}` });
  const afterwards = "grep installed node_modules/lib/index.js; test ! -e node_modules/.cache/old.js";
  expect(await install({ afterwards })).toHaveLength(installs);
});

it("installs in the folders that a command names or the owner uses, and never in a test's fixture", async () => {
  const folders = ["my web", "admin", "unused", "test/fixtures/broken"];
  const { user, install, fake } = await setUp(Object.fromEntries(folders.map((each) => [`${each}/bun.lock`, ""])));
  const seen = join(user.outside, "seen");
  fake("bun", `basename "$PWD" >> '${seen}'`);
  user.write({ "admin/node_modules/x": "" });
  await install({ recipe: { commands: ["cd 'my web' && bun test", "node test/fixtures/broken/run.js"] } });
  expect(readFileSync(seen, "utf8")).toBe("my web\nadmin\n");
});

it("trusts nothing after an install that failed or was cut short", async () => {
  const { user, install, fake } = await setUp({ "bun.lock": "good" });
  fake("bun", 'case $(cat bun.lock) in bad) exit 3;; slow) trap "exit 0" TERM; sleep 600 & wait;; esac');
  await install();
  user.commit({ "bun.lock": "bad" });
  expect(await install()).toMatchObject([{ rc: 3 }]);
  user.commit({ "bun.lock": "slow" });
  expect(await install({ timeoutMs: 200 })).toMatchObject([{ rc: 143 }]);
  user.commit({ "bun.lock": "good" });
  expect(await install()).toMatchObject([{ rc: 0 }]);
});

it("gives a cell an environment without git's repository variables", () => {
  expect(cellEnvironment({ GIT_DIR: "x", GIT_INDEX_FILE: "x", GIT_SSH: "ssh", PNPM_HOME: "/p" })).toEqual({
    POETRY_VIRTUALENVS_IN_PROJECT: "true",
    PIPENV_VENV_IN_PROJECT: "1",
    UV_LINK_MODE: "copy",
    GOFLAGS: "-buildvcs=false -count=1",
    GRADLE_OPTS: expect.stringContaining("-Dorg.gradle.daemon=false"),
    COREPACK_ENABLE_AUTO_PIN: "0",
    GIT_SSH: "ssh",
    PNPM_HOME: expect.stringMatching(/\.cache\/flywheel-pnpm$/),
    pnpm_config_store_dir: "/p/store",
    pnpm_config_package_import_method: "clone-or-copy",
    pnpm_config_verify_deps_before_run: "false",
    TURBO_CACHE_DIR: ".turbo/cache",
  });
});
