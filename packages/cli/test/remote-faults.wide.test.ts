import { setTimeout as sleep } from "node:timers/promises";
import { eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { remoteFactory, TALKER } from "./remote-kit.js";

const NOTE_RUN = 'echo "$NODE" >> "$NOTES/$FLYWHEEL_TASK.runs"';

test("with three nodes, one killed and the server down for longer than a lease, each unit lands once", async (context) => {
  const script = `${NOTE_RUN}; echo spend; ${pauseAt("$FLYWHEEL_TASK")}; echo "after the pause"; ${WRITE}`;
  const factory = await remoteFactory(context, ["a", "b", "c"], { ...TALKER, script });
  const [one, two, three] = await Promise.all(["one", "two", "three"].map((name) => factory.startNode(name)));
  const drive = factory.begin("drive");
  for (const unit of "abc") {
    await reached(factory, unit);
    await eventually(() => expect(factory.text(`.flywheel/runs/${unit}.r1.jsonl`)).toBe("spend\n"));
  }
  const victim = factory.note("a.runs");

  await factory.server.kill();
  await { one, two, three }[victim].kill();
  resume(factory, "b");
  await drive.says("does not answer; waiting");
  await sleep(3500);
  await factory.startServer();
  for (const unit of "ac") resume(factory, unit);

  const { exitCode, all } = await drive.child;
  expect(exitCode, all).toBe(0);
  expect(all).toContain(`node ${victim} was lost`);
  expect(landedTasks(factory).sort()).toEqual(["a", "b", "c"]);
  expect([..."abc"].map((unit) => factory.note(`${unit}.runs`).split("\n").length)).toEqual([2, 1, 1]);
  const costs = factory.events("finished").map(({ task, attempt, cost }) => `${task} ${attempt} $${cost}`);
  expect(costs.sort()).toEqual(["a r1 $2", "b r1 $1", "c r1 $1"]);
  expect(factory.text(".flywheel/runs/b.r1.jsonl")).toBe("spend\nafter the pause\n");
  expect(factory.jobRefs()).toBe("");
  await factory.ok("verify");
});

test("a node that wakes with its answer after the job has gone elsewhere is not heard", async (context) => {
  const script = `${pauseAt("$NODE")}; echo "by $NODE" | tee a.txt`;
  const factory = await remoteFactory(context, ["a"], { script });
  const slow = await factory.startNode("slow");
  const run = factory.begin("run", "a", "--worktree");
  const pid = await reached(factory, "slow");
  slow.child.kill("SIGSTOP");
  resume(factory, "slow");
  await factory.startNode("quick");
  await reached(factory, "quick");
  slow.child.kill("SIGCONT");
  await slow.says("a job was given up");
  expect(isAlive(pid)).toBe(false);
  resume(factory, "quick");

  expect((await run.child).exitCode).toBe(0);
  expect(factory.git("show", "fw/a:a.txt")).toBe("by quick");
  expect(factory.text(".flywheel/runs/a.r1.jsonl")).toBe("by quick\n");
  expect(factory.events("finished")).toHaveLength(1);
});

test("a node's files outlive it: from its last checkpoint, or all of them if it was told to stop", async (context) => {
  const script = `echo "$NODE" >> a.txt; [ "$NODE" = last ] || ${pauseAt("$NODE")}`;
  const factory = await remoteFactory(context, ["a"], { script, config: { limits: { checkpoint_every: "2s" } } });
  const killed = await factory.startNode("killed");
  const run = factory.begin("run", "a", "--worktree");
  await eventually(() => expect(factory.text(".flywheel/worktrees/a/a.txt")).toBe("killed\n"));
  await killed.kill();
  const stopped = await factory.startNode("stopped");
  await reached(factory, "stopped");
  expect((await stopped.kill("SIGTERM")).exitCode).toBe(0);
  await factory.startNode("last");

  expect((await run.child).exitCode).toBe(0);
  expect(factory.git("show", "fw/a:a.txt")).toBe("killed\nstopped\nlast");
});

test("a server that comes back empty has the waiting job queued again", async (context) => {
  const factory = await remoteFactory(context, ["a"], { journal: false, config: { remote: { lease: "3s" } } });
  const run = factory.begin("run", "a", "--worktree");
  await run.says("no node of this pool");
  await factory.server.kill();
  await factory.startServer();
  await factory.startNode("one");
  expect((await run.child).exitCode).toBe(0);
  expect(factory.git("show", "fw/a:a.txt")).toBe("done");
});

test("an agent does not outlive its controller, and the next drive finishes the unit", async (context) => {
  const factory = await remoteFactory(context, ["a"], { script: `${pauseAt("work")}; ${WRITE}` });
  await factory.startNode("one");
  const drive = factory.begin("drive");
  const pid = await reached(factory, "work");
  await drive.kill();
  await eventually(() => expect(isAlive(pid)).toBe(false));
  resume(factory, "work");
  await factory.ok("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
});

test("while the server is away, a node holds an agent to its budget by itself", async (context) => {
  const script = `${pauseAt("work")}; echo spend spend; sleep 600`;
  const factory = await remoteFactory(context, ["a"], { ...TALKER, script, config: { limits: { unit_cost_usd: 1 } } });
  const node = await factory.startNode("one");
  const run = factory.begin("run", "a", "--worktree");
  const pid = await reached(factory, "work");
  await factory.server.kill();
  await node.says("the server is away");
  resume(factory, "work");
  await eventually(() => expect(isAlive(pid)).toBe(false));
  await factory.startServer();
  await run.child;
  expect(factory.events("finished")).toMatchObject([{ reason: "capped", cause: "budget", cost: 2 }]);
});
