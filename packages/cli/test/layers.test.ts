import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cliIn, createRepo } from "@flywheel-factory/testing";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

const ALL = ["--hooks", "--git-hooks", "--ci", "--agents-md"];
const SETTINGS = ".claude/settings.json";
const WORKFLOW = ".github/workflows/flywheel-audit.yml";

test("init ends with the summary, and installing twice changes nothing", async () => {
  const config = { limits: { unit_cost_usd: 2.5 }, audit: { sample: 0.1 } };
  const { ok, git, dir } = await plannedFactory([], { config });
  expect((await ok("init", "--ci")).split("\nnext:")[0].split("\n").slice(-4)).toEqual([
    "worker default: command, 4 at once",
    "limits: max_attempts 3, unit_cost_usd 2.5",
    "audit: a 10% sample, re-measured",
    "layer ci: installed",
  ]);
  await ok("init", ...ALL);
  git("add", "-A");
  const { pieces, summary } = JSON.parse(await ok("init", ...ALL, "--json"));
  expect(pieces.filter(({ added }) => added)).toEqual([]);
  expect(summary.layers.map(({ installed }) => installed)).toEqual([true, true, true, true]);
  expect(git("diff")).toBe("");
  expect(git("diff", "--cached", "--name-only").split("\n")).toEqual([SETTINGS, WORKFLOW, "AGENTS.md"]);
  for (const path of [dir, process.execPath]) expect(git("diff", "--cached")).not.toContain(path);
});

test("settings and AGENTS.md keep what the user wrote, as they saved it", async () => {
  const { ok, write, read, dir } = await plannedFactory([]);
  const own = { hooks: [{ type: "command", command: "say done" }] };
  const settings = { env: { NAME: "Zoë" }, hooks: { Stop: [own] }, model: "opus" };
  const notes = Buffer.from("# Caf\xe9\r\n\r\nOurs.", "latin1");
  write({ [SETTINGS]: `\uFEFF${JSON.stringify(settings, null, "\t").replaceAll("\n", "\r\n")}`, "CLAUDE.md": notes });
  symlinkSync("CLAUDE.md", join(dir, "AGENTS.md"));
  await ok("init", "--hooks", "--agents-md");

  const after = JSON.parse(read(SETTINGS).slice(1));
  expect(after).toMatchObject({ ...settings, hooks: { Stop: [own, after.hooks.SessionEnd[0]] } });
  expect(read(SETTINGS)).toBe(`\uFEFF${JSON.stringify(after, null, "\t").replaceAll("\n", "\r\n")}`);
  const written = readFileSync(join(dir, "CLAUDE.md"));
  expect(written.subarray(0, notes.length)).toEqual(notes);
  expect(written.toString()).toMatch(/flywheel:agents:start.*flywheel gate.*flywheel:agents:end -->\r\n$/s);
  expect(written.toString()).not.toMatch(/[^\r]\n/);
});

test("a file that cannot be edited safely is named and left as it is", async () => {
  const { exits, ok, write, dir } = await plannedFactory([]);
  for (const [flag, path, content, said] of [
    ["--hooks", SETTINGS, '{\n  // mine\n  "model": "opus"\n}', "not valid JSON at line 2"],
    ["--hooks", SETTINGS, '{"hooks": {"Stop": {}}}', "hooks.Stop of"],
    ["--hooks", SETTINGS, '{"hooks": {}, "hooks": {}}', '"hooks" twice'],
    ["--hooks", SETTINGS, '{"disableAllHooks": true}', "disableAllHooks"],
    ["--hooks", SETTINGS, Buffer.from("\uFEFF{}", "utf16le"), "save it as UTF-8"],
    ["--agents-md", "AGENTS.md", "<!-- flywheel:agents:start -->\nMine.\n", "damaged markers"],
    ["--ci", WORKFLOW, "name: other\n", "does not fetch the ledger"],
  ] as const) {
    write({ [path]: content });
    expect(await exits(1, "init", flag)).toContain(said);
    expect(readFileSync(join(dir, path))).toEqual(Buffer.from(content));
  }
  expect(await ok("init")).not.toContain("installed");
});

test("the workflow's own commands verify the pushed ledger, and fail with none or a forged one", async () => {
  const { ok, read, git, outside, env, write } = await plannedFactory(["a"]);
  await ok("init", "--ci");
  await ok("drive");
  git("clone", "-q", "--bare", ".", "../origin");
  git("remote", "add", "origin", join(outside, "origin"));
  const [requireSource, , verify] = [...read(WORKFLOW).matchAll(/run: \|\n((?: {10}.*\n)+)/g)].map((step) => step[1]);
  const run = (script, name) => {
    const cwd = join(outside, name);
    mkdirSync(cwd);
    symlinkSync(fileURLToPath(new URL("../../..", import.meta.url)), join(cwd, "flywheel"));
    git("clone", "-q", "--depth=1", `file://${outside}/origin`, join(cwd, "project"));
    const { exitCode, all } = execaSync("bash", ["-ec", script], {
      cwd,
      env,
      extendEnv: false,
      reject: false,
      all: true,
    });
    return [exitCode, all];
  };

  expect(run(requireSource, "unset")).toEqual([1, expect.stringContaining("FLYWHEEL_REPOSITORY")]);
  expect(run(verify, "none")).toEqual([1, expect.stringContaining("origin has no ledger")]);
  await ok("ledger", "push");
  expect(run(verify, "whole")).toEqual([0, expect.stringMatching(/PASS a T5.*PASS ledger T10/s)]);

  git("worktree", "add", "-q", "--detach", "../forged", "refs/flywheel/ledger");
  const inForged = (...args) => git("-C", "../forged", ...args);
  const file = join(outside, "forged", inForged("grep", "-l", "Build a").split("\n")[0]);
  writeFileSync(file, readFileSync(file, "utf8").replace("Build a", "Build A"));
  inForged("commit", "-qa", "--amend", "--no-edit");
  inForged("push", "-qf", "origin", "HEAD:refs/flywheel/ledger");
  expect(run(verify, "broken")[0]).toBe(6);

  write({ [WORKFLOW]: `${read(WORKFLOW)}# Ours.\n` });
  expect(await ok("init", "--ci")).toContain(`present: ${WORKFLOW}`);
  expect(read(WORKFLOW)).toContain("# Ours.");
});

test("every layer installs in a repository with no commit and no factory", async () => {
  const { exitCode, all } = await cliIn(createRepo()).flywheel("init", ...ALL);
  expect([exitCode, all.match(/^layer .*: installed$/gm)?.length], all).toEqual([0, 4]);
});
