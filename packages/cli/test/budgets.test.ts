import { createFactory, eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, STOP, say, spend, WORK } from "./acted.js";
import { pauseAt, reached } from "./drive-kit.js";

const BEGIN = 'echo begun > "$FLYWHEEL_TASK.txt"';
const tokens = (input) =>
  say({ kind: "usage", tokens: { input, output: 0, reasoning: 0, cache_read: 0, cache_write: 0 } });

test("parallel workers share one cap: none is over it alone, all are stopped, and their work is kept", async () => {
  const factory = await actedFactory(["a", "b", "c", "d"], {
    script: `if [ $FLYWHEEL_ATTEMPT = c1 ] || [ -e "$NOTES/free" ]; then ${WORK}; exit; fi; ${BEGIN}; ${spend(0.4)}; sleep 600`,
    worker: { max_parallel: 3 },
    config: { limits: { max_attempts: 1 } },
  });
  const { notLanded, spend: spent } = await factory.drive({ budget: 1 });
  expect(notLanded.map(({ reason }) => reason)).toEqual(Array(4).fill("this drive's budget of $1 is spent"));
  expect(spent.cost).toBeCloseTo(1.2);
  expect(factory.events("finished")).toMatchObject(Array(3).fill({ reason: "capped", cause: "budget" }));
  expect(factory.git("show", "refs/flywheel/checkpoints/a/r1:a.txt")).toBe("begun");

  factory.write({ "../notes/free": "" });
  expect((await factory.drive()).landed).toHaveLength(4);
  expect(factory.attempts()).toContain("a c1 m resumed");
});

test("separate runs share the factory's budget, and tokens are priced from the config", async () => {
  const factory = await actedFactory(["a", "b"], {
    script: `${tokens(200_000)}; sleep 600`,
    config: { limits: { budget: { wave_cost_usd: 1 } }, prices: { m: { input_per_mtok: 3, output_per_mtok: 15 } } },
  });
  await (await factory.open()).log(["a", "b"].map((task) => ({ task, kind: "planned" })));
  const runs = await Promise.all(["a", "b"].map(async (task) => (await factory.open()).run(task, { worktree: true })));
  expect(runs).toMatchObject(
    Array(2).fill({ reason: "capped", cost: 0.6, note: "the factory's budget of $1 is spent" }),
  );
  await expect((await factory.open()).run("a")).rejects.toMatchObject({ rule: "budget" });
});

test("a budget in tokens needs no price, and a cost of $0 for real tokens is unknown", async () => {
  const free = say({
    kind: "usage",
    cost: 0,
    tokens: { input: 600, output: 400, reasoning: 0, cache_read: 0, cache_write: 0 },
  });
  const factory = await actedFactory(["a"], {
    script: `${free}; sleep 600`,
    config: { limits: { budget: { wave_tokens: 1000 } } },
  });
  expect(await factory.drive()).toMatchObject({
    spend: { cost: 0, unpriced: 1 },
    notLanded: [{ fix: "raise limits.budget.wave_tokens" }],
  });
});

test("a unit's cap covers all its attempts, and stops no other unit", async () => {
  const factory = await actedFactory(["dear", "cheap"], {
    script: `if [ $FLYWHEEL_TASK = cheap ]; then ${WORK}; exit; fi
      echo $MAX_COST >> "$NOTES/caps"; ${spend(0.75)}; [ $FLYWHEEL_ATTEMPT = r1 ] || sleep 600; ${STOP}`,
    config: { limits: { unit_cost_usd: 1 } },
  });
  expect(await factory.drive()).toMatchObject({
    landed: [{ task: "cheap" }],
    notLanded: [{ task: "dear", reason: "it has reached its cap of $1", fix: "raise limits.unit_cost_usd" }],
  });
  expect(factory.read("../notes/caps")).toBe("1\n0.25\n");
});

test("agents that show no cost until they end are each told a share of the budget", async () => {
  const factory = await actedFactory(["a", "b"], {
    script: `echo $MAX_COST > "$NOTES/$FLYWHEEL_TASK"; until [ -e "$NOTES/a" ] && [ -e "$NOTES/b" ]; do sleep 0.05; done; ${WORK}`,
  });
  await factory.drive({ budget: 3 });
  expect([factory.read("../notes/a"), factory.read("../notes/b")]).toEqual(["1.5\n", "1.5\n"]);
});

test("the inspector's spending counts against the same budget", async () => {
  const factory = await actedFactory([], {
    files: { "test/fixtures/a.txt": "old", "a.txt": "old" },
    script: `if [ $FLYWHEEL_ROLE = inspector ]; then ${spend(0.6)}; sleep 600; fi
      echo new | tee a.txt > test/fixtures/a.txt; ${spend(0.6)}
      ${say({ kind: "text", text: "RETEST test/fixtures/a.txt: it is new" }, { kind: "end", reason: "stop" })}`,
    config: { staffing: { inspector: {} } },
  });
  factory.addBrief("a", { owns: "a.txt, test/fixtures/a.txt", gate: "diff a.txt test/fixtures/a.txt" });
  expect((await factory.drive({ budget: 1 })).notLanded).toMatchObject([
    { reason: "this drive's budget of $1 is spent" },
  ]);
  expect(factory.events("asked")).toMatchObject([{ reason: "capped", cost: 0.6 }]);
});

test("a role that reaches its unit's cap is not asked again, and the inbox names the cap", async () => {
  const tool = say({ kind: "tool", id: "1", name: "Read" });
  const factory = await actedFactory(["a"], {
    script: `if [ $FLYWHEEL_ROLE = reviewer ]; then ${spend(0.2)}; ${tool}; sleep 600; fi; ${spend(0.1)}; ${WORK}`,
    config: { staffing: { reviewer: {} }, limits: { unit_cost_usd: 0.25 } },
  });
  const reason = "it has reached its cap of $0.25";
  expect(await factory.drive()).toMatchObject({ notLanded: [{ reason }], next: "flywheel inbox" });
  expect(factory.events("asked")).toMatchObject([{ reason: "capped", cost: 0.2 }]);
  expect(await (await factory.open()).inbox()).toMatchObject([{ reason, first: "raise limits.unit_cost_usd" }]);
});

test("a last reply that crosses the cap is kept, and any other is the agent's end", async () => {
  const goesOn = `${say({ kind: "tool", id: "1", name: "Write" })}; ${spend(5)}`;
  const factory = await actedFactory(["last", "more"], {
    script: `${spend(2)}; [ $FLYWHEEL_TASK = last ] || { ${goesOn}; }; ${WORK}`,
    config: { limits: { unit_cost_usd: 1 } },
  });
  expect(await factory.drive()).toMatchObject({
    landed: [{ task: "last" }],
    notLanded: [{ task: "more", reason: "it has reached its cap of $1" }],
    spend: { cost: 4 },
  });
});

test("no agent starts while those that run have used all the tokens", async () => {
  const factory = await actedFactory(["a", "b"], {
    script: `${tokens(2000)}; sleep 600`,
    config: { limits: { budget: { wave_tokens: 1000 } } },
  });
  const opened = await factory.open();
  await opened.log(["a", "b"].map((task) => ({ task, kind: "planned" })));
  const first = opened.run("a", { worktree: true });
  // Its meter shows the tokens until the ledger does.
  await eventually(() =>
    expect(
      factory.events("finished").length > 0 || factory.read(".flywheel/locks/meters/a.json").includes("2000"),
    ).toBe(true),
  );
  await expect(opened.run("b", { worktree: true })).rejects.toMatchObject({ code: "refused" });
  await first;
  expect(factory.attempts()).toEqual(["a r1 m"]);
});

test("drive --until stops the agents and keeps their work, and says what it cannot cap", async () => {
  const factory = await createFactory({ script: `${BEGIN}; sleep 600` });
  factory.addBrief("a");
  for (const wrong of [
    ["--until", "25:00"],
    ["--until", "2999-02-01"],
    ["--until", "2999-02-30T07:00"],
    ["--until", "2020-01-01T00:00"],
    ["--budget", "lots"],
  ]) {
    expect((await factory.flywheel("drive", ...wrong)).exitCode).toBe(2);
  }
  const { exitCode, stdout } = await factory.flywheel("drive", "--until", "5s", "--budget", "$2.50");
  expect(stdout).toMatch(/^until +\w+ \w+ \d\d \d{4} \d\d:\d\d$/m);
  expect(stdout).toMatch(/worker default may report no cost.*a \(\w+\): this drive's time is up/s);
  expect([exitCode, factory.events("inspected")]).toEqual([5, []]);
  expect((await factory.flywheel("report")).stdout).toMatch(/STILL TO BE DRIVEN\n +a: /);
});

test("what a run had spent when its drive was killed is still recorded", async () => {
  const step = JSON.stringify({ type: "step_finish", sessionID: "s", part: { reason: "tool-calls", cost: 0.25 } });
  const factory = await createFactory({
    script: `echo '${step}'; ${pauseAt("spent")}`,
    worker: { format: "opencode" },
  });
  factory.addBrief("a");
  const drive = factory.flywheel("drive");
  await reached(factory, "spent");
  await eventually(() => expect(factory.read(".flywheel/locks/meters/a.json")).toContain("0.25"));
  drive.kill("SIGKILL");
  await eventually(async () => expect((await factory.flywheel("retry", "a")).exitCode).toBe(0));
  expect(factory.events("lost")).toMatchObject([{ cost: 0.25 }]);
});

test("so is a role's, and the next drive's budget is not charged with it", async () => {
  const step = (reason, cost) =>
    `echo '${JSON.stringify({ type: "step_finish", sessionID: "s", part: { reason, cost } })}'`;
  const factory = await createFactory({
    script: `if [ $FLYWHEEL_ROLE = director ]; then ${step("tool-calls", 5)}; ${pauseAt("spent")}; fi
      [ $FLYWHEEL_ATTEMPT = r1 ] || ${BEGIN}; ${step("stop", 0.1)}`,
    worker: { format: "opencode" },
  });
  factory.addBrief("a");
  const drive = factory.flywheel("drive", "--flywheel", "on-fail");
  const pid = await reached(factory, "spent");
  await eventually(() => expect(factory.read(".flywheel/locks/meters/director+a.json")).toContain('"cost":5'));
  drive.kill("SIGKILL");
  await eventually(() => expect(isAlive(pid)).toBe(false));
  expect((await factory.flywheel("drive", "--budget", "1")).exitCode).toBe(0);
  expect(factory.events("asked")).toMatchObject([{ role: "director", reason: "lost", cost: 5 }]);
});
