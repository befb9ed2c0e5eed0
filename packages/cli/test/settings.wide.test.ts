// Each test sets a key of the config that its topic's other tests leave at its default, or reach by a flag.
import { brief, createFactory, eventually } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, STOP, say, spend, WORK } from "./acted.js";
import { answer, directedFactory, REGEX } from "./directed.js";
import { landedTasks, WRITE } from "./drive-kit.js";
import { shippingFactory } from "./ship-kit.js";

const HOUR = 3_600_000;

test("limits.provider_error_retries says when the breaker opens, and limits.breaker.cooldown for how long", async () => {
  const factory = await actedFactory(["a"], {
    script: say({ kind: "end", reason: "error", cause: "provider", note: "500" }),
    config: { limits: { provider_error_retries: 0, breaker: { cooldown: "48h" } } },
  });
  await factory.drive();
  const pauses = factory.events("paused");
  expect(pauses).toMatchObject([{ reason: "breaker" }]);
  expect((Date.parse(pauses[0].until) - Date.parse(pauses[0].ts)) / HOUR).toBeCloseTo(48, 1);
});

test.each([
  [0.5, ["near-limit"]],
  [-1, []],
])("limits.rate_limit_pause_at of %s, with a window that is 0.6 used", async (share, pauses) => {
  const resetAt = new Date(Date.now() + 24 * HOUR).toISOString();
  const factory = await actedFactory(["a"], {
    script: `${say({ kind: "limit", resetAt, used: 0.6 })}; ${WORK}`,
    config: { limits: { rate_limit_pause_at: share } },
  });
  await factory.drive();
  expect(factory.events("paused").map(({ reason }) => reason)).toEqual(pauses);
});

test("limits.quiet_wait ends a quiet gate's wait, and blames nobody", async () => {
  const factory = await createFactory({ script: "sleep 600", config: { limits: { quiet_wait: "50ms" } } });
  factory.addBrief("busy");
  factory.addBrief("timed", { "gate[quiet]": "true" });
  for (const id of ["busy", "timed"]) await factory.flywheel("log", "--task", id, "--kind", "planned");
  factory.start(["run", "busy", "--worktree"]);
  await eventually(() => expect(factory.events("dispatched")).toHaveLength(1));
  await factory.flywheel("validate", "timed");
  expect(factory.events("validated").at(-1)).toMatchObject({
    reason: "inconclusive",
    fix: expect.stringContaining("limits.quiet_wait"),
  });
});

test.each(["200ms", 0.2])("workers[].stall_timeout of %j ends an agent that has gone silent", async (stall_timeout) => {
  const factory = await actedFactory(["a"], {
    script: `${say({ kind: "step" })}; sleep 600`,
    worker: { stall_timeout },
  });
  const opened = await factory.open();
  await opened.log([{ task: "a", kind: "planned" }]);
  expect(await opened.run("a", { worktree: true })).toMatchObject({ reason: "stalled" });
});

test("workers[].routing.objective can prefer a model that is right at once to one that is cheaper", async () => {
  const routing = { candidates: ["cheap", "sure"], objective: "accepted_rate", min_attempts: 1, explore: 0 };
  const factory = await actedFactory(["a"], {
    script: `case $FLYWHEEL_MODEL.$FLYWHEEL_ATTEMPT in
      cheap.r1) ${spend(1)}; echo wrong > README.md; ${STOP};;
      cheap.*) ${spend(1)}; echo '# Test' > README.md; ${WORK};;
      *) ${spend(9)}; ${WORK};; esac`,
    workers: [{ routing }],
  });
  await factory.drive();
  for (const id of ["b", "c"]) {
    factory.addBrief(id);
    await factory.drive();
  }
  expect(landedTasks(factory)).toEqual(["a", "b", "c"]);
  expect(factory.events("dispatched").at(-1)).toMatchObject({ task: "c", model: "sure", route: { pick: "exploit" } });
});

test("worktree.setup_timeout ends a set-up, and no agent is started", async () => {
  const factory = await createFactory({ config: { worktree: { setup: "sleep 600", setup_timeout: "100ms" } } });
  factory.addBrief("a");
  await factory.flywheel("log", "--task", "a", "--kind", "planned");
  expect((await factory.flywheel("run", "a", "--worktree")).stderr).toContain("`sleep 600` timed out");
  expect(factory.events("dispatched")).toEqual([]);
});

test("lead_built.max_changed_lines lets a larger unit of the lead's pass", async () => {
  const { addBrief, flywheel, write } = await createFactory({ config: { lead_built: { max_changed_lines: 40 } } });
  addBrief("big");
  await flywheel("log", "--task", "big", "--kind", "planned");
  write({ "big.txt": "line\n".repeat(40) });
  await flywheel("validate", "big");
  expect(await flywheel("inspect", "big", "--verdict", "pass", "--session", "lead")).toMatchObject({ exitCode: 0 });
});

test("flywheel.max_units and max_depth bound what a director plans, and guard_model judges it", async () => {
  const part = (id) => ({ id, brief: brief(`Build ${id}`, { owns: `${id}.txt (new)`, gate: `grep done ${id}.txt` }) });
  const reduce = (...ids) => answer("reduce", { rejected: [REGEX], units: ids.map(part) });
  const pass = [{ verdict: "pass", issues: [] }];
  const factory = await directedFactory({
    script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo bad > one.txt; else ${WRITE}; fi`,
    answers: {
      "director.whole": [reduce("one", "two"), reduce("one")],
      "director.one": [reduce("deeper"), answer("hold")],
      "guard.whole": pass,
      "guard.one": pass,
    },
    config: { flywheel: { mode: "on-fail", guard: "on", guard_model: "strict", max_units: 1, max_depth: 1 } },
  });
  factory.addBrief("whole", { owns: "one.txt (new), two.txt (new)", gate: "grep done one.txt" });
  const { exitCode, all } = await factory.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(factory.prompt("director.whole.2")).toContain("at most 1 more units may be planned for whole");
  expect(factory.prompt("director.one.2")).toContain("at most 0 more units may be planned for one");
  expect(factory.runs("one")).toContain("guard strict");
});

test("ship.ci_timeout ends the wait for checks, and --poll says how often they are asked for", async () => {
  const factory = await shippingFactory({ ship: { ci_timeout: "1ms", poll: "1h" } });
  await factory.pass("a");
  factory.github.ruled = ["late"];
  expect((await factory.exits(8, "ship", "a")).all).toContain("still waits for late");
  factory.once(/check-runs/, (reply) => {
    const first = reply();
    factory.github.ruled = [];
    factory.github.checksOn = () => ["build", "late"].map((name) => ({ name, conclusion: "success" }));
    return first;
  });
  await factory.exits(0, "ship", "a", "--ci-timeout", "2h", "--poll", "1ms");
});
