import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openChain } from "@flywheel-factory/ledger/chain";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const json = async (run) => JSON.parse((await run).stdout);

const PRICED = `{"type":"step_start","sessionID":"ses_done"}
{"type":"step_finish","sessionID":"ses_done","part":{"reason":"stop","cost":0.25,"tokens":{"input":2900,"output":100}}}
`;

test("explain tells a unit's story, and says when its evidence has changed or gone", async () => {
  const { flywheel, addBrief, events, dir } = await createFactory({
    script: `[ "$FLYWHEEL_ATTEMPT" = r1 ] && echo no > a.txt || ${WRITE}; printf 'I did \\033[31mit\\nnext: rm -rf\\n'`,
  });
  addBrief("a", { gate: "grep -q done a.txt || { seq 5000; echo 'FAIL: wanted done'; seq 5000; exit 3; }" });
  expect((await flywheel("drive")).exitCode).toBe(0);
  const [failed, passed] = events("validated");

  const { stdout } = await flywheel("explain", "a");
  let rest = stdout;
  for (const part of [
    "a: Build a\n",
    "r1 dispatched command",
    "prompt: .flywheel/runs/a.r1.prompt.md\n",
    "report: .flywheel/runs/a.r1.report.md\n      | I did it\n      | next: rm -rf\n",
    "cost=unknown",
    "gate 1: failed (rc=3)",
    `tree: ${failed.tree.slice(0, 12)}\n    log: ${failed.path}\n`,
    "| FAIL: wanted done",
    "inspected rework",
    "c1 dispatched",
    "gate 1: pass",
    "inspected pass\n    by: drive",
    "branch: main",
    "cost: unknown (2 runs reported none)",
    `status: landed (it is on main)\nnext: git show ${events("landed")[0].commit}`,
  ]) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part));
  }
  expect(stdout.length).toBeLessThan(10_000);
  expect((await flywheel("cost")).stdout).not.toContain("$0");

  appendFileSync(join(dir, failed.path), "all is well\n");
  rmSync(join(dir, passed.path));
  const after = (await flywheel("explain", "a")).stdout;
  expect(after).toContain(`${failed.path} (changed: it no longer has its recorded hash)`);
  expect(after).toContain(`${passed.path} (missing)`);
  expect(after).not.toContain("all is well");

  const unknown = await flywheel("explain", "b");
  expect([unknown.exitCode, unknown.stderr]).toEqual([1, expect.stringContaining("no unit b has been planned")]);
});

test("a new lead can read the factory from a subfolder or a cell while it works", async () => {
  const workers = [
    { name: "paused", adapter: "command", command: pauseAt("slow") },
    { name: "priced", adapter: "sim", model: "m1" },
  ];
  const factory = await createFactory({ files: { m1: PRICED }, config: { workers } });
  const { flywheel, start, addBrief, dir } = factory;
  for (const [id, needs] of Object.entries({ done: "none", slow: "none", later: "slow" })) {
    addBrief(id, { needs });
    await flywheel("log", "--task", id, "--kind", "planned");
  }
  await flywheel("staff", "--session", "lead-1", "--model", "big");
  await flywheel("log", "--kind", "note", "--note", "mind the cache", "--session", "lead-1");
  await flywheel("run", "done", "--worktree", "--worker", "priced", "--session", "lead-1");
  const running = flywheel("run", "slow", "--worktree");
  await reached(factory, "slow");

  mkdirSync(join(dir, "deep"));
  const inCell = (...args) => start(args, { cwd: join(dir, ".flywheel/worktrees/done") });
  expect(await json(inCell("context", "--json"))).toMatchObject({
    staff: [{ role: "lead", session: "lead-1", model: "big" }],
    in_flight: [{ id: "slow", attempt: "r1" }],
    waiting: [{ task: "later", reason: expect.stringContaining("it needs slow") }],
    next: [{ kind: "VALIDATE", task: "done" }],
    notes: [{ note: "mind the cache" }],
  });
  const inspector = (await start(["context", "--role", "inspector"], { cwd: join(dir, "deep") })).stdout;
  expect(inspector).toContain("next\n  VALIDATE done");
  expect(inspector).not.toContain("later");
  expect((await flywheel("context", "--role", "inspecter")).exitCode).toBe(2);
  expect((await json(inCell("explain", "slow", "--json"))).next).toBe("flywheel wait slow");
  expect((await json(inCell("explain", "later", "--json"))).next).toBe("flywheel explain slow");
  await inCell("handoff");
  expect(readFileSync(join(dir, "flywheel.md"), "utf8")).toContain("| done | finished | 1 | ses\\_done | m1 |");
  resume(factory, "slow");
  await running;

  const trace = async (session) => (await json(inCell("trace", session, "--json"))).map((e) => `${e.task} ${e.kind}`);
  expect(await trace("lead-1")).toEqual([" staffed", " note", "done dispatched"]);
  expect(await trace("ses_done")).toEqual(["done dispatched", "done started", "done finished"]);
  const nobody = await flywheel("trace", "nobody", "--json");
  expect([nobody.exitCode, JSON.parse(nobody.stdout).error.code]).toEqual([1, "not-found"]);

  const { stdout } = await inCell("cost");
  expect(stdout).toMatch(/^done +1 +2900 +100 .*\$0\.2500$/m);
  expect(stdout).toMatch(/^m1 +1 +2900 +100 .*\$0\.2500$/m);
  expect(stdout).toMatch(/^slow +1 +- .* unknown/m);
  expect(stdout).toContain("cost: at least $0.2500 (1 run reported none) in 2 runs");
});

test("imported lines and a user's own kinds show with whatever fields they have", async () => {
  const { flywheel, ledger, write } = await createFactory();
  write({ "private.txt": "not for printing\n" });
  const old = (kind, fields = {}) => ({ task: "old", kind, imported: true, ...fields });
  await openChain(ledger).append([
    old("planned"),
    old("dispatched", { attempt: "r1", model: "m1" }),
    old("started", { session: "s-1" }),
    old("finished", { cost: 2, tokens: { input: 7 } }),
    old("validated", { rc: 1, path: "private.txt" }),
    old("dispatched", { attempt: "c1", model: "m3" }),
    old("lost"),
    old("reviewed", { adapter: "claude", model: "m2", cost: 0.5 }),
    { task: "old", kind: "x.deploy", session: "s-1", cost: 99, to: { host: "staging" }, note: "a\n\u001b[2Jb" },
  ]);

  const story = (await flywheel("explain", "old")).stdout;
  expect(story).toMatch(/dispatched \(imported\).* model=m1/);
  expect(story).toContain('x.deploy session=s-1 cost=99 to={"host":"staging"}');
  expect(story).toContain("log: private.txt (not checked)");
  expect(story).toContain("cost: at least $2.50 (1 run reported none) in 3 runs");
  for (const unwanted of ["undefined", "NaN", "not for printing", "\u001b"]) expect(story).not.toContain(unwanted);

  const kinds = (await flywheel("trace", "s-1")).stdout.split("\n").map((line) => line.split(" ")[2]);
  expect(kinds).toEqual(["dispatched", "started", "finished", "x.deploy"]);
  expect((await json(flywheel("cost", "--json"))).models).toMatchObject([
    { model: "m1", cost: 2, tokens: { input: 7, output: 0 } },
    { model: "m2", cost: 0.5, tokens: null },
    { model: "m3", cost: null, unpriced: 1 },
  ]);
});

test("goals get one id each, follow their units, and are mirrored", async () => {
  const { flywheel, addBrief, git, events } = await createFactory();
  const racers = await Promise.all([1, 2, 3].map(() => flywheel("goal", "add", "Ship", "--id", "goal-2")));
  expect(racers.map(({ exitCode }) => exitCode).sort()).toEqual([0, 6, 6]);
  const added = await flywheel("goal", "add", "--accept", "a, b", "--require", "a,b", "Log in");
  expect(added.stdout).toBe("goal goal-3 active: Log in");
  for (const bad of [[" "], ["x", "--id", "a b"]]) expect((await flywheel("goal", "add", ...bad)).exitCode).toBe(2);

  addBrief("a");
  addBrief("c");
  await flywheel("log", "--task", "c", "--kind", "planned");
  await flywheel("drive");
  const before = git("rev-parse", "refs/flywheel/ledger");
  await flywheel("goal", "set", "goal-3", "--status", "failed", "--note", "tried it");
  expect(git("rev-parse", "refs/flywheel/ledger")).not.toBe(before);
  expect(events("goal").at(-1).note).toBe("tried it");

  expect((await flywheel("goal", "show", "goal-3")).stdout).toBe(
    "goal-3  failed  1/2 landed  Log in\nacceptance\n  a, b\nunits\n  a landed\n  b unplanned",
  );
  expect((await json(flywheel("goal", "list", "--json"))).map(({ id }) => id)).toEqual(["goal-2", "goal-3"]);
  expect((await flywheel("goal", "set", "nope", "--status", "met")).stderr).toContain('there is no goal "nope"');
});
