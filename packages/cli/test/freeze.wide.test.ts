import { createFactory, eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, say, WORK } from "./acted.js";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const ME = ["--session", "me"];
const BEGIN = `if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo begun > $FLYWHEEL_TASK.txt; ${pauseAt("work")}; fi`;
const kinds = (factory, pattern) => factory.events().flatMap(({ kind }) => (pattern.test(kind) ? kind : []));

test("under a person's freeze nothing starts, and no controller thaws it", async () => {
  const factory = await createFactory();
  const { flywheel } = factory;
  factory.addBrief("a");
  await flywheel("log", "--task", "a", "--kind", "planned");
  await flywheel("suspend", ...ME, "--reason", "release day");

  for (const args of [["run", "a"], ["drive"]]) {
    expect(await flywheel(...args)).toMatchObject({
      exitCode: 6,
      stderr: expect.stringContaining("suspended: the factory is frozen by me"),
    });
  }
  expect((await flywheel("next")).stdout).toMatch(/^HOLD a: the factory is frozen/);
  await flywheel("controller", "--once", "--drive");
  expect((await flywheel("status")).stdout).toMatch(/^the factory is frozen by me until it is resumed: release day/);
  expect(factory.events("dispatched")).toEqual([]);

  await flywheel("resume", ...ME);
  expect((await flywheel("resume", ...ME)).exitCode).toBe(6);
  expect((await flywheel("drive")).exitCode).toBe(0);
});

test("suspend --stop ends the agents, and resume carries them on in the background, to the drive's branch", async () => {
  const factory = await createFactory({ script: BEGIN, worker: { max_parallel: 1 } });
  for (const id of ["a", "b"]) factory.addBrief(id);
  const drive = factory.flywheel("drive", "--onto", "night");
  await reached(factory, "work");
  await factory.flywheel("suspend", ...ME, "--reason", "enough", "--stop");
  expect((await drive).exitCode).toBe(5);
  expect(factory.events("finished")).toMatchObject([{ reason: "suspended" }]);

  const { pid } = JSON.parse((await factory.flywheel("resume", ...ME, "--json")).stdout);
  await eventually(() => expect(isAlive(pid)).toBe(false));
  expect([landedTasks(factory, "night"), factory.git("show", "night:a.txt")]).toEqual([["a"], "begun"]);
  expect(factory.events("dispatched")).toHaveLength(2);
});

test("resume leaves alone a unit that the freeze did not stop", async () => {
  const factory = await createFactory({ script: `if [ $FLYWHEEL_TASK = a ]; then ${BEGIN}; else ${WRITE}; fi` });
  for (const id of ["a", "other"]) {
    factory.addBrief(id);
    await factory.flywheel("log", "--task", id, "--kind", "planned");
  }
  await factory.flywheel("run", "other", "--worktree");
  const run = factory.flywheel("run", "a", "--worktree");
  await reached(factory, "work");
  await factory.flywheel("suspend", ...ME, "--reason", "lunch", "--stop");
  await run;

  const { pid } = JSON.parse((await factory.flywheel("resume", ...ME, "--json")).stdout);
  await eventually(() => expect(isAlive(pid)).toBe(false));
  expect(landedTasks(factory)).toEqual(["a"]);
  expect(factory.events().findLast(({ task }) => task === "other")?.kind).toBe("finished");
});

test.each([
  [true, ["suspended", "unsuspended"]],
  [false, []],
])(
  "with auto_freeze %s, a controller resumes each unit once when the tokens are back",
  async (auto_freeze, freezes) => {
    const limit = say(
      { kind: "limit", resetAt: new Date(Date.now() + 36e6).toISOString() },
      { kind: "end", reason: "rate-limited" },
    );
    const factory = await actedFactory(["a"], {
      script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${limit}; else ${WORK}; fi`,
      config: { controller: { auto_freeze } },
    });
    const round = async () => (await factory.open()).serve({ once: true, drive: true });
    await round();
    await round();
    expect((await (await factory.open()).status()).frozen?.reason).toEqual(
      auto_freeze ? expect.stringContaining("every model is paused") : undefined,
    );

    factory.clock.ahead = 37e6;
    await Promise.all([round(), round()]);
    expect([factory.attempts(), landedTasks(factory), kinds(factory, /suspended/)]).toEqual([
      ["a r1 m", "a c1 m resumed"],
      ["a"],
      freezes,
    ]);
  },
);

test("the controller starts no unit without --drive, lets a person's drive in, and shows that it is alive", async () => {
  const factory = await createFactory({ script: WRITE });
  factory.addBrief("a");
  await factory.flywheel("log", "--task", "a", "--kind", "planned");
  expect(await factory.flywheel("status", "--health")).toMatchObject({
    exitCode: 1,
    stdout: "controller: stale; none has run here",
  });
  await factory.flywheel("controller", "--once");
  expect([kinds(factory, /dispatched|health/), (await factory.flywheel("status", "--health")).exitCode]).toEqual([
    ["health"],
    0,
  ]);
  expect((await factory.flywheel("status", "--health", "--stale-after", "1ms")).exitCode).toBe(1);

  const service = factory.flywheel("controller", "--drive", "--interval", "300ms");
  factory.addBrief("b");
  await eventually(() => expect(landedTasks(factory)).toHaveLength(2));
  factory.addBrief("c");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  service.kill("SIGTERM");
  expect([(await service).exitCode, factory.events("dispatched").length]).toEqual([0, 3]);
});

test("stop reaches an agent in another process, spends no attempt, and holds the unit until it is retried", async () => {
  const factory = await createFactory({ script: BEGIN, config: { limits: { max_attempts: 1 } } });
  factory.addBrief("a");
  const drive = factory.flywheel("drive");
  const pid = await reached(factory, "work");
  await factory.flywheel("stop", "a", "--note", "wrong model");
  expect(isAlive(pid)).toBe(false);
  expect((await drive).stdout).toContain("a (finished): you stopped it: wrong model");
  expect((await factory.flywheel("run", "a", "--resume")).exitCode).toBe(6);

  resume(factory, "work");
  await factory.flywheel("retry", "a");
  expect([(await factory.flywheel("drive")).exitCode, factory.read("a.txt")]).toEqual([0, "begun\n"]);
});
