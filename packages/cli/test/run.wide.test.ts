import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, isAlive, outerPid, PRINT_PID } from "@flywheel-factory/testing";
import { pinnedClaude, requirePinnedClaude, startModelServer } from "@flywheel-factory/testing/agents";
import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

/** Writes its file, says that it has, and goes on until the test lets it go. */
const HELD = `echo done > "$FLYWHEEL_TASK.txt"; ${PRINT_PID} > "$NOTES/tmp"; mv "$NOTES/tmp" "$NOTES/$FLYWHEEL_TASK"
until [ -e "$NOTES/go" ]; do sleep 0.05; done`;
const pidOf = (notes, task) => eventually(() => outerPid(readFileSync(join(notes, task), "utf8")));

test("run takes its worker, model, base and session from its flags, and notifies", async () => {
  const workers = [
    { name: "default", adapter: "sim" },
    { name: "other", adapter: "command", command: "env > a.txt" },
  ];
  const factory = await plannedFactory(["a"], { config: { workers }, env: { FLYWHEEL_SESSION: "from-env" } });
  const { ok, git, commit, read, events, dir } = factory;
  const base = git("rev-parse", "HEAD");
  commit({ later: "" });

  const flags = ["--worktree", "--base", "HEAD^", "--worker", "other", "--model", "big", "--session", "lead-1"];
  const output = await ok("run", "a", ...flags, "--notify", 'echo "news: $FLYWHEEL_FINISHED"; exit 9');
  expect(output).toContain("a r1 dispatched command big");
  expect(output).toContain("news: a r1 reason=stop exit=0\nwarning: the notify command failed with exit code 9");
  expect(events("dispatched")).toMatchObject([{ worker: "other", lead: "lead-1", base }]);

  const env = read(".flywheel/worktrees/a/a.txt").split("\n");
  const expected = ["TASK=a", "ATTEMPT=r1", "MODEL=big", "ROLE=worker", `BASE=${base}`, "SLOT=1"];
  expect(env).toEqual(expect.arrayContaining(expected.map((entry) => `FLYWHEEL_${entry}`)));
  expect(env).not.toContain("FLYWHEEL_SESSION=from-env");
  expect(existsSync(join(dir, ".flywheel/worktrees/a/later"))).toBe(false);
  expect(git("status", "--porcelain")).toBe("");
});

test("a broken brief is refused before a cell is made, and an edited one is put in force", async () => {
  const { ok, exits, addBrief, git, events } = await plannedFactory(["a"]);
  addBrief("a", { gate: [] });
  expect(await exits(6, "run", "a", "--worktree")).toContain(".flywheel/briefs/a.txt cannot be measured");
  expect(git("branch", "--list", "fw/*")).toBe("");

  addBrief("a", { gate: "true" });
  await ok("run", "a", "--worktree");
  const [dispatched] = events("dispatched");
  expect(dispatched.sha256).toBe(events("amended")[0].sha256);
  expect(dispatched.prompt_sha256).not.toBe(dispatched.sha256);
});

test("a correction carries the failed gate's output and the delta, whose owns are added", async () => {
  const script = 'cat > "$NOTES/prompt"; if [ "$FLYWHEEL_ATTEMPT" = c1 ]; then touch a.txt b.txt; fi';
  const { ok, exits, plan, write, notes } = await plannedFactory([], { script });
  await plan("a", { gate: "test -f a.txt || { echo $((6 * 7)) is wrong; false; }" });
  await ok("run", "a", "--worktree");
  expect(await exits(5, "validate", "a")).toContain("  | 42 is wrong");

  write({ ".flywheel/briefs/a.delta.txt": "owns: b.txt (new)\n\n# Also\nAdd b.txt.\n" });
  await ok("run", "a", "--resume");
  expect(readFileSync(join(notes, "prompt"), "utf8")).toMatch(/42 is wrong.*Add b\.txt\./s);
  await ok("validate", "a");
});

test("Claude Code is corrected in the session that it began", async (context) => {
  requirePinnedClaude(context);
  const server = await startModelServer(({ turns, userTexts }) =>
    userTexts.length === 2 && turns === 0
      ? { tool: "Bash", input: { command: "touch a.txt; test -f a.txt" } }
      : { text: "Done." },
  );
  const claude = pinnedClaude(server);
  const { start, env, exits, ok, events } = await plannedFactory(["a"], { worker: { adapter: "claude" } });
  const run = (...flags) =>
    start(["run", "a", ...flags], { env: { ...claude.env, PATH: `${claude.bin}:${env.PATH}` } });

  expect((await run("--worktree")).all).toContain("a r1 never ran gate(s) 1");
  await exits(5, "validate", "a");
  expect((await run("--resume")).all).toContain("a c1 finished rc=0 reason=stop");
  expect(await ok("validate", "a")).not.toContain("never ran");
  expect(new Set(events("started").map(({ session }) => session)).size).toBe(1);
});

test("an unclean end exits 4, a stall 7 and a silent start 3", async () => {
  const workers = [
    { name: "failing", adapter: "command", command: "echo trying; exit 9" },
    { name: "stuck", adapter: "command", command: "sleep 600", tool_stall_timeout: 0.2 },
    { name: "mute", adapter: "claude" },
    { name: "slow", adapter: "claude", model: "other", stall_timeout: 0.3 },
  ];
  const { exits, env } = await plannedFactory(["a"], { config: { workers } });
  writeFileSync(join(env.PATH, "claude"), "#!/bin/sh\nexec sleep 600\n", { mode: 0o755 });

  expect(await exits(4, "run", "a")).toContain("rc=9 reason=error");
  expect(await exits(4, "wait", "a", "--notify", 'echo "$FLYWHEEL_FINISHED"')).toContain("a r1 reason=error exit=4");
  expect(await exits(7, "run", "a", "--worker", "stuck")).toContain("reason=stalled");
  expect(await exits(3, "run", "a", "--worker", "mute", "--start-timeout", "200ms")).toContain("reason=silent");
  expect(await exits(3, "run", "a", "--worker", "slow")).toContain("printed nothing in its first 0.3s");
});

test("a unit in flight keeps others off itself and its paths, and wait sees it end", async () => {
  const { flywheel, exits, plan, notes, git } = await plannedFactory(["a"], { script: HELD });
  await plan("b", { owns: "a.txt (new)" });
  const waiting = flywheel("wait", "a");
  const running = flywheel("run", "a", "--worktree");
  await pidOf(notes, "a");

  expect(await exits(6, "validate", "a")).toContain("in-flight");
  expect(await exits(6, "log", "--task", "a", "--kind", "withdrawn", "--note", "no")).toContain("W1");
  expect(await exits(6, "run", "b", "--worktree")).toContain("both own a.txt");
  expect(git("branch", "--list", "fw/b")).toBe("");

  writeFileSync(join(notes, "go"), "");
  expect((await running).exitCode).toBe(0);
  expect(await waiting).toMatchObject({ exitCode: 0, stdout: "a r1 finished reason=stop" });
});

test("after Ctrl-C or a kill no agent survives, the work is kept and the unit can go on", async () => {
  const { flywheel, ok, exits, notes, git } = await plannedFactory(["a", "b", "c"], { script: HELD });
  const stop = async (task, signal) => {
    const running = flywheel("run", task, "--worktree");
    const pid = await pidOf(notes, task);
    running.kill(signal);
    await eventually(() => expect(isAlive(pid)).toBe(false));
    return running;
  };
  expect((await stop("a", "SIGINT")).exitCode).toBe(130);
  await stop("b", "SIGKILL");
  await stop("c", "SIGKILL");
  expect(await exits(4, "wait", "b", "c")).toContain("b r1 finished reason=lost");

  const retried = await exits(6, "retry", "a", "b");
  expect(retried).toContain("a has not stopped");
  expect(retried).toContain("b has new attempts");
  await ok("log", "--task", "c", "--kind", "withdrawn", "--note", "no longer wanted");
  for (const task of "abc") expect(git("show", `refs/flywheel/checkpoints/${task}/r1:${task}.txt`)).toBe("done");
});

test("--workdir runs in another checkout, which is not a cell and may later be gone", async () => {
  const { ok, exits, git, outside, dir } = await plannedFactory(["a", "b"]);
  const other = join(realpathSync(outside), "other");
  git("worktree", "add", "-q", other);
  await ok("run", "b", "--worktree");
  expect(await exits(6, "run", "a", "--workdir", ".flywheel/worktrees/b")).toContain("is the cell of b");
  expect(await ok("run", "b", "--workdir", ".flywheel/worktrees/b")).toContain("b r2 finished");

  await ok("run", "a", "--workdir", other);
  await ok("validate", "a");
  expect([other, dir].map((each) => existsSync(join(each, "a.txt")))).toEqual([true, false]);
  expect(await exits(6, "run", "a", "--worktree")).toContain("cannot move");

  rmSync(other, { recursive: true });
  expect(await exits(6, "run", "a")).toContain("where a ran, is gone");
  await ok("log", "--task", "a", "--kind", "planned", "--replan");
  await ok("run", "a", "--worktree");
});
