import { rmSync } from "node:fs";
import { createFactory, eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

async function killAt(factory, point) {
  const drive = factory.flywheel("drive");
  const pid = await reached(factory, point);
  return async () => {
    drive.kill("SIGKILL");
    await drive;
    resume(factory, point);
    await eventually(() => expect(isAlive(pid)).toBe(false));
  };
}

test("recover names what a kill left and what git has lost, and --apply keeps the work", async () => {
  const factory = await createFactory({ script: `${WRITE}; [ $FLYWHEEL_TASK = a ] || ${pauseAt("work")}` });
  factory.addBrief("a");
  await factory.flywheel("drive");
  factory.addBrief("b");
  const kill = await killAt(factory, "work");
  expect(await factory.flywheel("recover", "--apply")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("WAIT b: r1 is running"),
  });
  await kill();
  factory.git("commit", "--amend", "-qm", "Reworded");

  const before = factory.events().length;
  const { exitCode, stdout } = await eventually(async () => {
    const result = await factory.flywheel("recover");
    expect(result.stdout).toContain("MARK_LOST b");
    return result;
  });
  expect([exitCode, factory.events().length]).toEqual([1, before]);
  expect(stdout).toMatch(/b: the process that ran r1 is gone.*a: it landed as \w+, which is no longer on main/s);

  await factory.flywheel("land", "a", "--correct", "HEAD", "--reason", "reworded", "--session", "me");
  expect(JSON.parse((await factory.flywheel("recover", "--apply", "--json")).stdout)).toMatchObject({
    trouble: [],
    actions: [{ task: "b", kind: "DISPATCH" }],
  });
  expect((await factory.flywheel("checkpoint", "diff", "b")).stdout).toContain("+done");
});

test("an attempt that had ended when its drive was killed is not paid for again", async () => {
  const factory = await createFactory({ files: { ".gitattributes": "a.txt filter=pause\n" } });
  // Git runs this filter as it snapshots a.txt.
  factory.git("config", "filter.pause.clean", `${pauseAt("snapshot")}; cat`);
  factory.addBrief("a");
  await (await killAt(factory, "snapshot"))();
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect([factory.events("dispatched").length, landedTasks(factory)]).toEqual([1, ["a"]]);
});

test("a long attempt is checkpointed as it runs, so its work outlives its cell", async () => {
  const factory = await createFactory({
    script: `[ $FLYWHEEL_ATTEMPT != r1 ] || { ${WRITE}; ${pauseAt("work")}; }`,
    config: { limits: { checkpoint_every: "100ms" } },
  });
  factory.addBrief("a");
  const kill = await killAt(factory, "work");
  await eventually(() => expect(factory.git("show", "refs/flywheel/checkpoints/a/r1:a.txt")).toBe("done"));
  await kill();
  rmSync(factory.cellOf("a"), { recursive: true });
  await factory.flywheel("stop", "a");
  await factory.flywheel("retry", "a");
  expect([(await factory.flywheel("drive")).exitCode, landedTasks(factory)]).toEqual([0, ["a"]]);
});

test("an earlier attempt's files can be listed, restored and dropped, and no edit of a person's is lost", async () => {
  const factory = await createFactory({
    script: "echo $FLYWHEEL_ATTEMPT > a.txt",
    config: { limits: { max_attempts: 2 } },
  });
  const checkpoint = (...args) => factory.flywheel("checkpoint", ...args);
  factory.addBrief("a", { gate: 'grep -f "$NOTES/wanted" a.txt' });
  await factory.flywheel("drive");
  expect(JSON.parse((await checkpoint("list", "--json")).stdout)).toMatchObject([{ attempt: "r1" }, { attempt: "c1" }]);
  expect((await checkpoint("drop", "a")).exitCode).toBe(6);
  expect((await checkpoint("diff", "a", "r9")).stderr).toMatch(/no checkpoint r9.*it has/s);

  factory.write({ [factory.cellOf("a", "mine.txt")]: "mine", "../notes/wanted": "r1" });
  expect((await checkpoint("restore", "a", "r1")).stderr).toContain("mine.txt in the cell of a changed");
  const { leftovers } = JSON.parse((await checkpoint("restore", "a", "r1", "--force", "--json")).stdout);
  expect([factory.git("show", `${leftovers}:mine.txt`), (await checkpoint("drop", "a", "c1")).exitCode]).toEqual([
    "mine",
    0,
  ]);
  expect([(await factory.flywheel("drive")).exitCode, factory.read("a.txt")]).toEqual([0, "r1\n"]);
});
