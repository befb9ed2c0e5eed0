import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createRepo } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { loaders } from "../src/commands/index.js";
import { groups } from "../src/help/groups.js";
import { plannedFactory } from "./planned-factory.js";

const listedIn = (help) => [...help.matchAll(/^ {2}([a-z-]+) {2,}[A-Z]/gm)].map(([, name]) => name);

test("the help lists the dozen commands of a normal day, and says how to see the rest", async () => {
  const { flywheel } = cliIn(createRepo());
  const { stdout } = await flywheel("--help");
  expect(listedIn(stdout)).toHaveLength(12);
  expect(listedIn(stdout)).toEqual(expect.arrayContaining(groups["Every day"]));
  expect(stdout).toContain("flywheel --help --all lists the rest");
  for (const args of [[], ["help"], ["-h"]]) expect((await flywheel(...args)).stdout).toBe(stdout);
});

test("with --all the help lists every command once, under what it is for, with the everyday ones first", async () => {
  const { flywheel } = cliIn(createRepo());
  const { stdout } = await flywheel("--help", "--all");
  expect((await flywheel("--all", "--help")).stdout).toBe(stdout);
  expect((await flywheel("help", "--all")).stdout).toBe(stdout);
  const listed = listedIn(stdout);
  expect(listed.slice(0, 5)).toEqual(["init", "drive", "factory", "inbox", "report"]);
  expect(listed.toSorted()).toEqual([...new Set(Object.keys(loaders).map((id) => id.split(":")[0]))].sort());
  expect(Object.values(groups).flat()).toEqual(listed);
});

test("every command has a summary and an example, and every flag says what it is and what it takes", async () => {
  const values = new Map();
  for (const [id, load] of Object.entries(loaders)) {
    const { summary, examples, flags = {} } = await load();
    expect(summary, id).toMatch(/^[A-Z].*[^.]$/);
    expect(examples.join("\n"), id).toContain(`flywheel ${id.replace(":", " ")}`);
    for (const [name, flag] of Object.entries(flags).filter(([, { hidden }]) => !hidden)) {
      expect(flag.summary, `${id} --${name}`).toMatch(/^[A-Z]/);
      if (flag.type === "option") expect(flag.helpValue ?? flag.options, `${id} --${name}`).toBeDefined();
      values.set(name, new Set([...(values.get(name) ?? []), flag.helpValue]));
    }
  }
  for (const name of ["session", "note", "onto", "interval", "model", "workdir", "remote"])
    expect(values.get(name).size, `--${name}`).toBe(1);
  const { stdout } = await cliIn(createRepo()).flywheel("config", "set", "--help");
  expect(stdout).toMatch(/^Change one setting\n.*--dir.*EXAMPLES\s+\$ flywheel config set/s);
  expect(stdout.match(/Change one setting/g)).toHaveLength(1);
});

test("bad input gets its cause, a fix and the right exit code, and records nothing", async () => {
  const { exits, events, outside, write } = await plannedFactory(["a"]);
  write({ "bad.delta": "gaet: true\nowns: b.txt\n\n# More\n" });
  const before = events();
  for (const [code, args, said] of [
    [1, ["status", "--dir", outside], "not in a git repository"],
    [1, ["next", "--dir", createRepo().dir], "has no factory yet"],
    [2, ["rnu"], 'did you mean "run"?'],
    [2, ["run", "a", "--strict-brief"], "--strict-brief"],
    [1, ["run", "b"], "no unit b has been planned"],
    [1, ["run", "a", "--worker", "defualt"], 'did you mean "default"?'],
    [2, ["run", "a", "--resume"], "no session to resume"],
    [2, ["run", "a", "--workdir", ""], "empty"],
    [2, ["run", "a", "--delta", "bad.delta"], "line 1"],
    [6, ["run", "a", "--workdir", outside], "not a checkout of this repository"],
    [6, ["run", "a", "--workdir", ".", "--worktree"], "workdir: --worktree runs in a cell"],
    [6, ["run", "a", "--base", "HEAD"], "use it with --worktree"],
    [8, ["run", "a", "--worktree", "--base", "nowhere"], "nowhere is not a commit"],
    [2, ["wait", "a", "--timeout", "5"], '"5" must be a duration'],
    [8, ["wait", "a", "--timeout", "10ms"], "still waiting for a"],
    [2, ["inspect", "a", "--verdict", "pass"], "--session"],
    [2, ["retry", "a", "--session", ""], "empty"],
    [2, ["steer", "a", "--force is not the way"], "put -- after the flags"],
    [2, ["land", "a"], "--merge"],
    [2, ["land", "a", "--commit", ""], "empty"],
    [6, ["land", "a", "--merge"], "T5: a has no passing inspection"],
    [6, ["log", "--task", "a", "--kind", "validated"], "flywheel validate a"],
  ] as const) {
    const output = await exits(code, ...args);
    expect(output).toContain(said);
    expect(output).toMatch(/^flywheel[^\n]+\n {2}fix: [^\n]+$/);
  }
  expect(events()).toEqual(before);
});

test("a command with a word too many says so, and one that does not exist is still told apart", async () => {
  const { exits, ok, flywheel } = await plannedFactory([]);
  expect(await exits(2, "drive", "a")).toMatch(/^flywheel drive: "a" is more than .*\n {2}fix: .*flywheel run ID/);
  expect(await exits(2, "config", "show", "a", "b")).toContain('flywheel config show: "a b" is more than');
  expect(await exits(2, "steer", "a", "go", "left")).toMatch(/"left" is more than .*\n {2}fix: .*put quotes/);
  expect(JSON.parse((await flywheel("status", "a", "--json")).stdout).error.fix).toContain("flywheel explain ID");
  expect(await ok("help", "drive", "a")).toContain("--dry-run");
  expect(await exits(2, "feedback", "dismis")).toContain('did you mean "feedback dismiss"?');
});

test("a missing agent is named before anything is made", async () => {
  const { exits, events, git } = await plannedFactory(["a"], { worker: { adapter: "claude" } });
  expect(await exits(1, "run", "a", "--worktree")).toContain("claude is not on PATH");
  expect(events("dispatched")).toEqual([]);
  expect(git("branch", "--list", "fw/*")).toBe("");
});

test("lint exits 1 on a problem, and next and run name a need that cannot be met", async () => {
  const { exits, ok, plan, write } = await plannedFactory([]);
  write({ "bad.txt": "owns: a.txt (new)\nneeds: none\n\n# TASK: A\n\n## Checks\nNone.\n" });
  expect(await exits(1, "lint", "bad.txt")).toMatch(/^lint: bad.txt: problem: no gate.*\n.*1 problem, 0 warnings$/);

  await plan("a", { needs: "b" });
  await plan("b", { needs: "a" });
  await plan("c", { needs: "ghost" });
  expect(await ok("next")).toMatch(/^HOLD a: .*\nHOLD b: .*\nHOLD c: .*ghost/);
  expect(await ok("run", "c")).toContain("warning: c needs ghost, which has not landed");
});

test("with --json a command prints one document and nothing else, from any folder and with Go's flags", async () => {
  const { start, dir, outside, exits } = await plannedFactory(["a"], { files: { "src/keep": "" } });
  const json = async (...args) => {
    const { stdout } = await start([...args, "-json", "-dir", join(dir, "src")], { cwd: outside });
    return JSON.parse(stdout);
  };
  expect(await json("lint", "../.flywheel/briefs/a.txt")).toMatchObject({ problems: 0, findings: [] });
  expect(await json("next")).toMatchObject([{ kind: "DISPATCH", task: "a" }]);
  expect(await json("run", "a", "-worktree")).toMatchObject({ reason: "stop", wrote: ["a.txt"] });
  expect(await json("wait", "a", "-timeout=1m")).toEqual([{ task: "a", attempt: "r1", reason: "stop", rc: 0 }]);
  expect(await json("land", "a", "-merge")).toMatchObject({ error: { code: "refused", rule: "T5" } });
  expect(await json("validate", "a")).toMatchObject({ passed: true, gates: [{ rc: 0 }] });
  expect(await json("inspect", "a", "-verdict", "pass", "-note", "-fine", "-session", "me")).toMatchObject({
    verdict: "pass",
    note: "-fine",
  });
  expect(await json("release", "a", "-session", "me")).toEqual({ task: "a", released: false });
  expect(await json("inbox")).toEqual([]);
  expect(await json("checkpoint", "list")).toMatchObject([{ task: "a", attempt: "r1" }]);
  expect(await json("factory")).toMatchObject({ units: [{ id: "a", status: "passed" }] });
  expect(await json("land", "a", "-merge")).toMatchObject({ result: "landed" });
  expect(await json("status")).toMatchObject({ counts: { landed: 1 } });
  expect(await json("state")).toMatchObject({ tasks: [{ id: "a", status: "landed" }] });
  expect(await json("watch", "-once", "-last", "1")).toMatchObject({ kind: "landed" });
  expect(readdirSync(join(dir, "src"))).toEqual(["keep"]);
  expect(await exits(6, "run", "a")).toContain("a is landed");
});

test("no escape sequence from an agent, a file name or a gate reaches the terminal", async () => {
  const noise = String.raw`\033]0;title\007\033[2J\302\2332J\342\200\256boom`;
  const script = `printf '${noise}' >&2; touch "$(printf '${noise}')"; exit 3`;
  const { exits, ok, plan } = await plannedFactory([], { script });
  await plan("a", { gate: `printf '${noise}'; false` });
  const outputs = [await exits(4, "run", "a", "--worktree"), await exits(5, "validate", "a")];
  outputs.push(await exits(6, "inspect", "a", "--verdict", "pass", "--session", "me"));
  await ok("inspect", "a", "--verdict", "escalate", "--session", "me", "--note", "\u001b[2Jboom");
  outputs.push(await ok("next"), await ok("status"), await ok("factory", "--once"), await ok("watch", "--once"));
  for (const output of outputs) {
    expect(output).toContain("boom");
    expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
});

test("native Windows is pointed to WSL", async () => {
  const { start } = cliIn(createRepo());
  const NODE_OPTIONS = "--import=data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})";
  expect(await start(["status"], { env: { NODE_OPTIONS } })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("WSL"),
  });
});
