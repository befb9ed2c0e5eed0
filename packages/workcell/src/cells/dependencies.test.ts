import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { execaSync } from "execa";
import { expect, it } from "vitest";
import { cellEnvironment } from "../index.js";
import { installDependencies } from "../internal.js";

function setUp(files) {
  const user = createRepo(files);
  const env = {
    PATH: `${user.outside}:${process.env.PATH}`,
    HOME: user.outside,
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  const install = (options = {}) =>
    installDependencies({ dir: user.dir, env, logPath: join(user.outside, "log"), timeoutMs: 100_000, ...options });
  const fake = (name, script) => writeFileSync(join(user.outside, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  return { user, env, install, fake };
}

it("has nothing to do without a lockfile", async () => {
  expect(await setUp({ "package.json": "{}" }).install()).toBeUndefined();
});

it("installs with npm, and again only when the lockfile changes or the packages are gone", async () => {
  const { user, env, install } = setUp({
    "package.json": JSON.stringify({ dependencies: { lib: "file:lib" } }),
    "lib/package.json": JSON.stringify({ name: "lib", version: "1.0.0" }),
  });
  execaSync("npm", ["install", "--package-lock-only", "--no-audit"], { cwd: user.dir, env, extendEnv: false });
  user.commit({});
  expect(await install()).toMatchObject({ lockfile: "package-lock.json", rc: 0 });
  expect([existsSync(join(user.dir, "node_modules/lib/package.json")), user.git("status", "-s")]).toEqual([true, ""]);
  expect(await install()).toBeUndefined();
  user.write({ "package-lock.json": `${user.read("package-lock.json")}\n` });
  expect(await install()).toMatchObject({ rc: 0 });
  rmSync(join(user.dir, "node_modules"), { recursive: true });
  expect(await install()).toMatchObject({ rc: 0 });
});

it.each([
  ["pnpm-lock.yaml", "", "pnpm install --frozen-lockfile"],
  ["yarn.lock", "# yarn lockfile v1\n", "yarn install --frozen-lockfile"],
  ["yarn.lock", "# generated\n\n__metadata:\n  version: 8\n", "yarn install --immutable"],
  ["bun.lock", "", "bun install --frozen-lockfile"],
])("asks for a frozen install of %s", async (lockfile, content, command) => {
  const { user, install, fake } = setUp({ [lockfile]: content });
  const [program] = command.split(" ");
  fake(program, `echo ${program} "$@"`);
  expect(await install()).toMatchObject({ command, lockfile, rc: 0 });
  expect(user.read("../log")).toBe(`${command}\n`);
});

it("trusts nothing after an install that failed or was cut short", async () => {
  const { user, install, fake } = setUp({ "bun.lock": "good" });
  fake("bun", 'case $(cat bun.lock) in bad) exit 3;; slow) trap "exit 0" TERM; sleep 600 & wait;; esac');
  await install();
  user.write({ "bun.lock": "bad" });
  expect(await install()).toMatchObject({ rc: 3 });
  user.write({ "bun.lock": "slow" });
  expect(await install({ timeoutMs: 200 })).toMatchObject({ rc: 143 });
  user.write({ "bun.lock": "good" });
  expect(await install()).toMatchObject({ rc: 0 });
});

it("gives a cell an environment without git's repository variables", () => {
  expect(cellEnvironment({ GIT_DIR: "x", GIT_INDEX_FILE: "x", GIT_SSH: "ssh", PNPM_HOME: "/p" })).toEqual({
    POETRY_VIRTUALENVS_IN_PROJECT: "true",
    PIPENV_VENV_IN_PROJECT: "1",
    UV_LINK_MODE: "copy",
    GIT_SSH: "ssh",
    PNPM_HOME: "/p",
    pnpm_config_store_dir: "/p/store",
    pnpm_config_package_import_method: "clone-or-copy",
    pnpm_config_verify_deps_before_run: "false",
    TURBO_CACHE_DIR: ".turbo/cache",
  });
});
