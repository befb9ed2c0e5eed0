import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const plan = (factory, id) =>
  factory.flywheel("log", "--task", id, "--kind", "planned", "--brief", `.flywheel/briefs/${id}.txt`);
const refusal = (text) => ({ exitCode: 6, stderr: expect.stringContaining(text) });

function configure(factory, change) {
  const config = JSON.parse(factory.read(".flywheel/config.json"));
  factory.write({ ".flywheel/config.json": JSON.stringify({ ...config, ...change(config) }) });
}

test("an unmet needs-env, preflight or line spends no attempt, in drive or in run", async () => {
  const factory = await createFactory({ env: { EMPTY: "" } });
  factory.addBrief("env", { "needs-env": "HOME, EMPTY, toString" });
  factory.addBrief("pre", { preflight: ["true", "cat ready | cat"] });
  factory.addBrief("lost", { line: "web" });
  const { stdout } = await factory.flywheel("drive");
  for (const [id, rule, said] of [
    ["env", "needs-env", "the brief needs EMPTY, toString, which are empty or not set"],
    ["pre", "preflight", "preflight `cat ready | cat` failed with exit code 1"],
    ["lost", "line", 'the config has no line named "web"'],
  ]) {
    expect(stdout).toContain(said);
    expect(await factory.flywheel("run", id)).toMatchObject(refusal(`${rule}: ${said}`));
  }
  expect(await factory.flywheel("validate", "env")).toMatchObject(refusal("needs-env"));
  expect(factory.events("dispatched")).toEqual([]);

  factory.write({ ready: "" });
  configure(factory, () => ({ lines: [{ name: "web" }] }));
  await factory.start(["drive"], { env: { EMPTY: "1", toString: "1" } });
  expect(landedTasks(factory).sort()).toEqual(["env", "lost", "pre"]);
});

test("a line picks the worker, and neither its wip nor an exclusive name is ever exceeded", async () => {
  const factory = await createFactory({ script: `if [ "$FLYWHEEL_TASK" = a ]; then ${pauseAt("a")}; fi; ${WRITE}` });
  configure(factory, ({ workers: [first] }) => ({
    workers: [first, { ...first, name: "webber" }],
    lines: [{ name: "web", worker: "webber", owns: ["w*.txt"], wip: 1 }],
  }));
  const headers = {
    a: { line: "Web", exclusive: "db, staging" },
    b: { exclusive: "db, staging" },
    w: {},
    free: { exclusive: "db" },
  };
  for (const [id, header] of Object.entries(headers)) {
    factory.addBrief(id, header);
    await plan(factory, id);
  }
  const next = JSON.parse((await factory.flywheel("next", "--json")).stdout);
  expect(next.map(({ reason }) => reason)).toEqual([
    "it is ready",
    "a holds exclusive db, staging",
    "line web is full (wip 1)",
    "it is ready",
  ]);

  const running = factory.flywheel("run", "a", "--worktree");
  await reached(factory, "a");
  expect(await factory.flywheel("run", "b", "--allow-overlap")).toMatchObject(refusal("exclusive: a holds exclusive"));
  expect(await factory.flywheel("run", "w")).toMatchObject(refusal("line web is full"));
  resume(factory, "a");
  await running;
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  const workers = Object.fromEntries(factory.events("dispatched").map(({ task, worker }) => [task, worker]));
  expect(workers).toEqual({ a: "webber", b: "default", w: "webber", free: "default" });
});

test("of two runs that pass the first check together, the ledger's lock lets one through", async () => {
  const factory = await createFactory({ script: pauseAt("work") });
  for (const id of ["a", "b"]) {
    factory.addBrief(id, { exclusive: "db", preflight: pauseAt(id) });
    await plan(factory, id);
  }
  const runs = ["a", "b"].map((id) => factory.flywheel("run", id, "--worktree"));
  for (const id of ["a", "b"]) await reached(factory, id);
  for (const id of ["a", "b"]) resume(factory, id);
  expect(await Promise.race(runs)).toMatchObject(refusal("holds exclusive db"));
  resume(factory, "work");
  await Promise.all(runs);
  expect(factory.events("dispatched")).toHaveLength(1);
});

test("a wrong line or carried path in the config is named", async () => {
  const factory = await createFactory();
  for (const [change, said] of [
    [{ lines: [{ name: "web", wipp: 1 }] }, 'did you mean "wip"'],
    [{ lines: [{ name: "web", worker: "defualt" }] }, 'did you mean "default"'],
    [{ lines: [], worktree: { carry: ["a/../../x"] } }, "must be one path inside the repository"],
  ]) {
    configure(factory, () => change);
    expect(await factory.flywheel("config", "validate")).toMatchObject({
      exitCode: 1,
      all: expect.stringContaining(said),
    });
  }
});
