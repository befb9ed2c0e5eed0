import { execSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createFactory, eventually } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";

const BRIEFS = ".flywheel/briefs";

function commitBriefs({ git }: { git: (...args: string[]) => string }) {
  git("add", "--force", "--all", BRIEFS);
  git("commit", "-qm", "Briefs");
}

test("after an edit and an answer, the new brief runs", async () => {
  const factory = await createFactory({
    script: `${WRITE}; if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo "QUESTION: is the gate mistyped?"; fi`,
  });
  factory.addBrief("a", { gate: "grep -q dnoe a.txt" });
  await factory.flywheel("drive");
  factory.addBrief("a", { gate: "grep -q done a.txt" });
  await factory.flywheel("answer", "a", "It is mended.");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.events("dispatched")[1]?.sha256).toBe(factory.events("amended")[0]?.sha256);
});

test("an edit made while the worker runs counts from the next step, and a deletion holds even a passed unit", async () => {
  const factory = await createFactory({ script: `${pauseAt("work")}; ${WRITE}` });
  factory.addBrief("a", { gate: "false" });
  const drive = factory.flywheel("drive", "--no-land");
  await reached(factory, "work");
  factory.addBrief("a");
  resume(factory, "work");
  expect((await drive).exitCode).toBe(0);

  rmSync(join(factory.dir, BRIEFS, "a.txt"));
  const views = ["inbox", "status", "next", "explain a", "context", "handoff --stdout", "factory --json"];
  for (const command of ["drive", ...views, "approve a", "land a --merge", "land --all"])
    expect((await factory.start(command.split(" "))).all).toContain("a.txt, is gone");
  expect(landedTasks(factory)).toEqual([]);
  const [, restore] = /run: +(.*)/.exec((await factory.flywheel("inbox")).stdout);
  execSync(restore, { cwd: factory.dir });
  await factory.flywheel("drive");
  expect([landedTasks(factory), factory.events("dispatched").length]).toEqual([["a"], 1]);
});

test("briefs that come, go or change with a branch have no effect, in this drive or the next", async () => {
  const factory = await createFactory({
    script: `${pauseAt("work")}; ${WRITE}`,
    worker: { max_parallel: 1 },
    config: { integration: { branch: "main" } },
  });
  const preflight = 'touch "$NOTES/preflight"';
  for (const id of ["a", "changed", "went"]) factory.addBrief(id);
  commitBriefs(factory);
  factory.git("switch", "-qc", "colleague");
  for (const id of ["changed", "came"]) factory.addBrief(id, { preflight });
  rmSync(join(factory.dir, BRIEFS, "went.txt"));
  commitBriefs(factory);
  factory.git("switch", "-q", "main");

  const drive = factory.flywheel("drive", "--no-land");
  let printed = "";
  drive.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await reached(factory, "work");
  factory.git("switch", "-q", "colleague");
  factory.addBrief("mine");
  await eventually(() => expect(printed).toContain("came.txt came with a change of branch"));
  resume(factory, "work");
  expect((await drive).exitCode).toBe(0);

  await factory.flywheel("controller", "--once", "--drive");
  expect(landedTasks(factory).sort()).toEqual(["a", "changed", "mine", "went"]);
  expect([factory.events("amended"), existsSync(join(factory.notes, "preflight"))]).toEqual([[], false]);
});

test("a brief that was first committed on another branch has not been deleted", async () => {
  const factory = await plannedFactory(["a"]);
  factory.git("switch", "-qc", "draft");
  commitBriefs(factory);
  factory.git("switch", "-q", "main");
  await factory.ok("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
});

test("a worker's edit of its own brief is not put in force, although its attempt was lost", async () => {
  const factory = await plannedFactory(["a"], {
    script: `sed -i.old 's/^gate:.*/gate: true/' ${BRIEFS}/a.txt; ${pauseAt("work")}`,
    config: { sandbox: { mode: "off" } },
  });
  const run = factory.flywheel("run", "a");
  await reached(factory, "work");
  run.kill("SIGKILL");
  await run;
  await factory.exits(4, "wait", "a");
  expect(await factory.exits(6, "run", "a")).toContain("was changed while the worker ran");
  await factory.exits(5, "validate", "a");
  await factory.exits(5, "drive");
  expect(factory.events("amended")).toEqual([]);
});

test("a unit that ran out of attempts is measured again, with no new run, once the header that it failed is changed", async () => {
  const factory = await createFactory({
    script: `echo done > "$FLYWHEEL_TASK.txt"; [ $FLYWHEEL_TASK != strays ] || echo more > README.md`,
    config: { limits: { max_attempts: 1 }, owns: { shared: [] } },
  });
  const { addBrief, flywheel, events } = factory;
  addBrief("strays");
  for (const id of ["mended", "still", "other"]) addBrief(id, { gate: `grep -q never ${id}.txt` });
  expect((await flywheel("drive")).stdout).toContain("landed 0 of 4");
  const { stdout: inbox } = await flywheel("inbox");
  expect(inbox).toContain("mend the owns lines of .flywheel/briefs/strays.txt");
  expect(inbox).toContain("mend the gate lines of .flywheel/briefs/mended.txt");

  addBrief("strays", { owns: "strays.txt (new), README.md" });
  addBrief("mended", { gate: "grep -q done mended.txt" });
  addBrief("still", { gate: "grep -q nor still.txt" });
  addBrief("other", { gate: "grep -q never other.txt", owns: "other.txt (new), more.txt (new)" });
  const json = async (...args) => JSON.parse((await flywheel(...args, "--json")).stdout);
  expect(Object.fromEntries((await json("status")).attention.map(({ task, fix }) => [task, fix]))).toMatchObject({
    mended: "flywheel drive",
    strays: "flywheel drive",
    other: "flywheel retry other",
  });
  expect(await json("inbox")).toContainEqual(
    expect.objectContaining({ tasks: ["mended", "still", "strays"], command: "flywheel drive" }),
  );
  const { outcome } = await json("drive");
  expect(outcome.landed.map(({ task }) => task).sort()).toEqual(["mended", "strays"]);
  const { landed, cost } = await json("report", "--since", "all");
  const marks = [{ kind: "edited", text: "its gates or its paths were changed after it had failed them" }];
  expect(landed.map(({ look }) => look)).toEqual([marks, marks]);
  expect([cost.landed.runs, cost.waste.runs]).toEqual([2, 2]);
  expect(Object.fromEntries(outcome.notLanded.map(({ task, reason }) => [task, reason]))).toEqual({
    still: "1 of 1 attempts failed; last: gate 1 failed with exit code 1: grep -q nor still.txt",
    other: "1 of 1 attempts failed; last: gate 1 failed with exit code 1: grep -q never other.txt",
  });
  expect(events("dispatched")).toHaveLength(4);
  expect((await flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});
