import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { landedTasks, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";

/** Shell that notes, under `name`, which of the places it can write to. */
const survey = (name) => `bash "$NOTES/survey" > "$NOTES/${name}"`;

/** Writes the script behind `survey`, and returns a reader of what it found. */
function prepareSurvey({ notes, dir, ledger }) {
  writeFileSync(
    join(notes, "survey"),
    `can() { (: >> "$2") 2>/dev/null && echo "$1"; }
    for folder in here:. tmp:"$TMPDIR" cache:"$HOME/.cache" extra:"$HOME/extra" home:"$HOME" main:'${dir}' \\
      git:"$(git rev-parse --git-common-dir)" cells:.. other:'${dir}/.flywheel/worktrees/other'; do
      can "\${folder%%:*}" "\${folder#*:}/probe" && rm "\${folder#*:}/probe"
    done
    can ledger '${ledger}'; can config '${dir}/.flywheel/config.json'; can link .git; true`,
  );
  return (name) => readFileSync(join(notes, name), "utf8").split("\n").filter(Boolean);
}

test("set-up, workers and gates write only to their own folder, the caches and sandbox.writable", async (context) => {
  requireSandbox(context);
  const factory = await plannedFactory(["other"], {
    script: `${WRITE}; ${survey("worker")}`,
    config: { sandbox: { mode: "required", writable: ["~/extra"] }, worktree: { setup: survey("setup") } },
  });
  const { ok, plan } = factory;
  const found = prepareSurvey(factory);
  for (const task of ["a", "here"]) await plan(task, { gate: survey("gate") });
  await ok("run", "other", "--worktree");

  await ok("run", "a", "--worktree");
  await ok("validate", "a");
  const own = ["here", "tmp", "cache", "extra"];
  expect(found("worker")).toEqual(own);
  // A gauge cell stands at the main checkout's path, and has a git directory that is thrown away.
  for (const name of ["setup", "gate"]) expect(found(name), name).toEqual([...own, "main", "git"]);

  await ok("run", "here");
  await ok("validate", "here");
  for (const name of ["worker", "gate"]) expect(found(name), name).toEqual(["here", "tmp", "cache", "extra", "main"]);
});

test.runIf(process.platform === "linux")("with no sandbox nothing starts, unless the owner says so", async () => {
  const { ok, exits, env, events, start } = await plannedFactory(["a"]);
  rmSync(join(env.PATH, "bwrap"), { force: true });
  env.FLYWHEEL_SANDBOX = undefined;
  const before = events();
  for (const command of [["drive"], ["run", "a"], ["validate", "a"]]) {
    expect(await exits(6, ...command)).toMatch(/bwrap is not on PATH.*install bubblewrap.*sandbox\.mode off/s);
  }
  expect(events()).toEqual(before);
  expect((await start(["demo"])).exitCode).toBe(0);
  const preview = await start(["drive", "--dry-run"], { env: { FLYWHEEL_SANDBOX: "auto" } });
  expect(preview.stdout).toMatch(/^note +there is no sandbox.*install bubblewrap/m);

  await ok("config", "set", "sandbox.mode", "auto");
  expect(await ok("run", "a", "--worktree")).toContain("warning: there is no sandbox");
  await ok("config", "set", "sandbox.mode", "off");
  expect(await ok("run", "a")).not.toContain("sandbox");
});

test("npm installs inside, and a gate's own tests commit in a repository of their own", async (context) => {
  requireSandbox(context);
  const test = "cd $(mktemp -d) && git init -q && git -c user.name=a -c user.email=a@b commit --allow-empty -qm a";
  const manifest = { name: "app", scripts: { test: `node -e 'require("dep")' && ${test}` } };
  const factory = await createFactory({
    script: `npm test && ${WRITE}`,
    files: { ".gitignore": "node_modules\n", "package.json": JSON.stringify(manifest) },
    env: { npm_config_offline: "true", npm_config_update_notifier: "false" },
    config: { sandbox: { mode: "required" } },
  });
  const { dir, env, outside, commit, addBrief, flywheel } = factory;
  const dep = join(outside, "dep");
  mkdirSync(dep);
  writeFileSync(join(dep, "package.json"), '{"name": "dep", "version": "1.0.0"}');
  writeFileSync(join(dep, "index.js"), "");
  const npm = (...args) => execaSync("npm", args, { cwd: dir, env, extendEnv: false });
  npm("pack", dep);
  npm("install", "--package-lock-only", "--no-audit", "./dep-1.0.0.tgz");
  rmSync(join(env.HOME, ".npm"), { recursive: true });
  commit({});
  addBrief("a", { gate: "npm test" });

  const { exitCode, all } = await flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(landedTasks(factory)).toEqual(["a"]);
  expect(existsSync(join(env.HOME, ".npm/_cacache"))).toBe(true);
});
