import { createFactory } from "@flywheel-factory/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { actedFactory, STOP, say, WORK } from "./acted.js";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const DAY = 24 * 3_600_000;

test("a clock that jumps a day, as after a sleep, is no stall", async () => {
  const factory = await actedFactory(["a"], {
    script: `${say({ kind: "step" })}; ${pauseAt("work")}; sleep 1.5; ${WORK}`,
  });
  const driving = factory.drive();
  await reached(factory, "work");
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + DAY, shouldAdvanceTime: true });
  resume(factory, "work");
  expect((await driving).landed).toMatchObject([{ task: "a" }]);
  expect(factory.events("finished")).toMatchObject([{ reason: "stop" }]);
});

test("a freeze with --until ends by itself then", async () => {
  const factory = await actedFactory(["a"], { script: WORK });
  await factory.flywheel("suspend", "--session", "me", "--reason", "lunch", "--until", "1h");
  await expect(factory.drive()).rejects.toMatchObject({ rule: "suspended" });
  factory.clock.ahead = DAY;
  expect((await factory.drive()).landed).toMatchObject([{ task: "a" }]);
});

test("resume --no-redispatch leaves what the freeze cut short for the next drive", async () => {
  const factory = await createFactory({ script: `[ $FLYWHEEL_ATTEMPT != r1 ] || ${pauseAt("work")}; ${WRITE}` });
  factory.addBrief("a");
  const drive = factory.flywheel("drive");
  await reached(factory, "work");
  await factory.flywheel("suspend", "--session", "me", "--reason", "lunch", "--stop");
  await drive;
  const { stdout } = await factory.flywheel("resume", "--session", "me", "--no-redispatch", "--json");
  expect(JSON.parse(stdout)).toEqual({ units: ["a"] });
  expect(factory.events("dispatched")).toHaveLength(1);
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
});

test("what came last is the ledger's to say, though the clock is set back at each step", async () => {
  const factory = await actedFactory([], { script: `echo $FLYWHEEL_ATTEMPT > $FLYWHEEL_TASK.txt; ${STOP}` });
  factory.addBrief("z");
  factory.addBrief("a", { needs: "z" });
  factory.addBrief("hard", { gate: "false" });
  let time = Date.now();
  const opened = await factory.open({ now: () => new Date(--time) });
  expect((await opened.drive()).outcome.landed).toMatchObject([{ task: "z" }, { task: "a" }]);

  for (const [index, attempt] of ["r1", "c1", "c2"].entries()) {
    const ref = `refs/flywheel/checkpoints/hard/${attempt}`;
    const redated = factory.git("cat-file", "commit", ref).replace(/^(committer .*>) \d+/m, `$1 ${9 - index}00000000`);
    factory.write({ "../commit": `${redated}\n` });
    factory.git("update-ref", ref, factory.git("hash-object", "-w", "-t", "commit", "../commit"));
  }
  expect((await opened.checkpoints.list("hard")).map(({ attempt }) => attempt)).toEqual(["r1", "c1", "c2"]);
});
