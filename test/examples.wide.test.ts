import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareEnvironment, createFactory, createRepo, installPacked, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";

/** Copies an example out of the workspace, installs it there, and returns what runs its script. */
async function install(script, library, context) {
  const [name, file] = script.split("/");
  const outside = tempDir();
  const dir = join(outside, name);
  cpSync(join(import.meta.dirname, "../examples", name), dir, { recursive: true });
  await installPacked(dir, library, context);
  const env = bareEnvironment(outside);
  return (cwd, ...args) =>
    execa("node", [join(dir, file), ...args], { cwd, env, extendEnv: false, reject: false, all: true });
}

test("the audit log takes many writers, and shows an edit and a cut tail", async (context) => {
  const run = await install("audit-log/audit.js", "ledger", context);
  const dir = tempDir();
  const audit = (...args) => run(dir, ...args);
  expect(await audit("verify")).toMatchObject({ exitCode: 1 });
  await Promise.all(["a", "b", "c"].map((user) => audit("add", user, "deployed")));
  expect((await audit("list")).stdout).toMatch(/^1 .*\n2 .*\n3 .*"action":"deployed"\}$/);
  const { stdout: seal } = await audit("verify");
  await audit("add", "d", "left");
  expect(await audit("verify", seal)).toMatchObject({ exitCode: 0 });

  const path = join(dir, "audit.jsonl");
  const text = readFileSync(path, "utf8");
  writeFileSync(path, text.replace("deployed", "reverted"));
  expect(await audit("verify")).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/line 2|:2/) });
  writeFileSync(path, `${text.split("\n")[0]}\n`);
  expect(await audit("verify", seal)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("seal") });
});

test("the CI check passes honest work, and fails work that bends its tests", async (context) => {
  const run = await install("ci-check/check.js", "gauges", context);
  const expects = (sum) =>
    `const test = require("node:test");\ntest("adds", () => require("assert").equal(require("../add")(2, 3), ${sum}));\n`;
  const adds = (operator) => ({ "add.js": `module.exports = (a, b) => a ${operator} b;\n` });
  const repo = createRepo({ ...adds("+"), "test/add.test.js": expects(5) });
  const fork = repo.git("rev-parse", "HEAD");
  repo.commit({ ".github/later.yml": "main has moved on\n" });
  const check = (files) => {
    repo.git("checkout", "-q", "--detach", fork);
    repo.commit(files);
    return run(repo.dir, "main", "node --test");
  };
  const fails = (pattern) => ({ exitCode: 1, stdout: expect.stringMatching(pattern) });

  expect(await check({ "more.js": "" })).toMatchObject({ exitCode: 0, stdout: "pass: node --test, as submitted" });
  expect(await check(adds("*"))).toMatchObject(fails(/^fail: node --test, as submitted\n.*6 == 5/s));
  expect(await check({ ...adds("*"), "test/add.test.js": expects(6) })).toMatchObject(
    fails(/^pass: .*\nfail: node --test, with the base's tests/),
  );
  expect(await check({ "test/add.test.js": "", ".github/x.yml": "" })).toMatchObject(
    fails(/turned off: test\/add.test.js\nmay not be changed: .github\/x.yml$/),
  );
  expect(await run(repo.dir, "origin/main")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("shallow") });
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("the orchestrator lands a fix and its need before it starts older work", async (context) => {
  const run = await install("orchestrator/orchestrate.js", "controller", context);
  const factory = await createFactory({ worker: { max_parallel: 1 }, config: { limits: { max_attempts: 1 } } });
  factory.addBrief("a");
  factory.addBrief("b");
  factory.addBrief("c", { kind: "fix", needs: "b" });
  factory.addBrief("d", { kind: "fix", gate: "false" });
  const { exitCode, all } = await run(factory.outside, factory.dir);

  expect(all).toMatch(/^b dispatched\n.*c landed\n.*a dispatched\na landed\nd did not land: /s);
  expect(exitCode).toBe(1);
  expect(factory.git("show", "main:a.txt")).toBe("done");
  expect(await factory.flywheel("verify", "--all", "--log")).toMatchObject({ exitCode: 0 });
});
