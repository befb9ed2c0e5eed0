import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

test("a unit whose need is withdrawn waits at no cost, and lands without it once its brief says so", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  factory.addBrief("c", { needs: "a" });
  await factory.flywheel("drive", "--no-land");
  await factory.flywheel("withdraw", "a");
  expect((await factory.flywheel("drive")).stdout).toMatch(/it needs a, which was withdrawn.*next: flywheel inbox/s);

  factory.addBrief("c");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.git("ls-files")).toBe("README.md\nc.txt");
  expect(factory.events("dispatched")).toHaveLength(2);
});

test("no unit starts on a branch that has dropped its need, though one that has reworded it will do", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  await factory.flywheel("drive");
  factory.git("commit", "--amend", "-m", "Other words");
  factory.addBrief("b", { needs: "a" });
  expect((await factory.flywheel("drive")).exitCode).toBe(0);

  factory.git("reset", "--hard", "HEAD~");
  factory.addBrief("c", { needs: "b" });
  expect((await factory.flywheel("drive")).stdout).toMatch(/it needs b, .* is not in this branch/);
  await factory.flywheel("log", "--task", "b", "--kind", "planned", "--replan");
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["b", "c"]);
});

test("every view says that a need is on a branch which has not been merged, and either command will do", async () => {
  const factory = await createFactory();
  const { addBrief, flywheel } = factory;
  addBrief("a");
  await flywheel("drive", "--onto", "night");
  addBrief("b", { needs: "a" });
  for (const view of [
    "drive --dry-run",
    "drive",
    "status",
    "inbox",
    "next",
    "handoff --stdout",
    "report",
    "explain b",
    "factory --once",
  ]) {
    const { stdout } = await factory.start(view.split(" "), { env: { COLUMNS: "300" } });
    expect(stdout, view).toMatch(/it needs a, which landed as \w+ on night/);
  }
  expect((await flywheel("inbox")).stdout).toMatch(/run: +git merge night\n.*or: +flywheel drive --onto night\n/s);
  expect((await flywheel("drive")).stdout).toContain("next: flywheel inbox");
  expect((await flywheel("controller", "--once", "--only", "b")).stdout).toContain("b has not landed: ");
  expect(factory.events("health").at(-1).health.andon).toBe(1);
  await flywheel("fleet", "add", factory.dir);
  expect(JSON.parse((await flywheel("fleet", "status", "--json")).stdout).roots).toMatchObject([{ andon: 1 }]);

  expect((await flywheel("drive", "--onto", "night")).exitCode).toBe(0);
  addBrief("c", { needs: "b" });
  expect((await flywheel("drive")).exitCode).toBe(5);
  factory.git("merge", "night");
  expect((await flywheel("inbox")).stdout).toContain("nothing waits for you");
  expect((await flywheel("drive")).exitCode).toBe(0);
});

test("a goal is no longer met once its unit is reverted, and the inbox says so", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  await factory.flywheel("goal", "add", "Have a", "--id", "g", "--require", "a", "--accept", "test -f a.txt");
  factory.addBrief("b");
  await factory.flywheel("log", "--task", "b", "--kind", "planned", "--goal", "g");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  await factory.flywheel("revert", "a");
  expect((await factory.flywheel("goal", "list")).stdout).toMatch(/active +1\/2/);
  expect((await factory.flywheel("drive")).exitCode).toBe(5);
  expect((await factory.flywheel("inbox")).stdout).toContain("goal g is not met\n  | fails: test -f a.txt");
});

test("a unit does not land once its need has been reset away, nor before that is built again", async () => {
  const factory = await createFactory({
    script: `case $FLYWHEEL_TASK in b) echo more > a.txt;; c) ${pauseAt("c")};; esac; ${WRITE}`,
  });
  factory.addBrief("a");
  factory.addBrief("b", { needs: "a", owns: "a.txt, b.txt (new)" });
  await factory.flywheel("drive");
  factory.addBrief("c", { needs: "b" });
  const drive = factory.flywheel("drive");
  await reached(factory, "c");
  factory.git("reset", "--hard", "HEAD~2");
  resume(factory, "c");
  expect(await drive).toMatchObject({ exitCode: 5, stdout: expect.stringMatching(/needs b, .* not in this branch/) });

  for (const id of ["a", "b"]) await factory.flywheel("log", "--task", id, "--kind", "planned", "--replan");
  expect((await factory.flywheel("land", "c", "--merge")).exitCode).toBe(6);
  expect(landedTasks(factory)).toEqual([]);
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["a", "b", "c"]);
});

test("revert names the landed units that need the unit, and goes on only with a yes", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  factory.addBrief("b", { needs: "a" });
  factory.addBrief("c", { needs: "b" });
  await factory.flywheel("drive");
  const { exitCode, stderr } = await factory.flywheel("revert", "a");
  expect([exitCode, stderr]).toEqual([6, expect.stringMatching(/landed: b, c.*--yes/s)]);
  expect(factory.events("planned")).toHaveLength(3);
  expect((await factory.flywheel("revert", "a", "--yes")).exitCode).toBe(0);
  expect(landedTasks(factory).at(-1)).toBe("revert-a");
});

test("a fresh clone builds nothing again that its history shows, and new units can need that", async () => {
  const first = await createFactory();
  for (const id of ["a", "undone", "reused"]) first.addBrief(id);
  await first.flywheel("drive");
  await first.flywheel("revert", "undone");

  const clone = await createFactory();
  clone.git("fetch", "-q", first.dir, "main");
  clone.git("reset", "--hard", "FETCH_HEAD");
  for (const id of ["a", "undone"]) clone.addBrief(id);
  clone.addBrief("b", { needs: "a" });
  clone.addBrief("reused", { owns: "other.txt (new)", gate: "true", needs: "unwritten" });
  expect((await clone.flywheel("drive", "--dry-run")).stdout).toMatch(/a is not built again.*units +2: b, reused/s);
  await clone.flywheel("drive");
  expect(clone.events("dispatched").map(({ task }) => task)).toEqual(["b"]);
  expect(clone.events("landed").map(({ task }) => task)).toEqual(["a", "b"]);
  expect(clone.events("withdrawn")).toMatchObject([{ task: "undone" }]);
  expect((await clone.flywheel("verify")).exitCode).toBe(0);
});
