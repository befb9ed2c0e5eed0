import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";

test("a branch of the owner's that has a unit's name is left as it is", async () => {
  const factory = await createFactory();
  const own = factory.git("commit-tree", "-p", "HEAD", "-m", "The only copy", "HEAD^{tree}");
  factory.git("branch", "fw/a", own);
  factory.addBrief("a");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.git("branch", "--list", "--format=%(refname:short) %(objectname)", "fw/*")).toBe(`fw/a ${own}`);
});

test("a mistyped integration.branch is not made", async () => {
  const { exits, git } = await plannedFactory(["a"], { config: { integration: { branch: "mian" } } });
  for (const command of ["drive", "controller --once", "run a --worktree"])
    expect(await exits(1, ...command.split(" "))).toContain("there is no such branch");
  expect(git("branch", "--list", "mian")).toBe("");
});

test("a target that is deleted is made again only for --onto, and from a HEAD that has its work", async () => {
  const factory = await plannedFactory(["a"], { script: `[ $FLYWHEEL_TASK = a ] || ${pauseAt("work")}; ${WRITE}` });
  const { ok, exits, git } = factory;
  await ok("drive", "--onto", "night");
  const night = git("rev-parse", "night");
  factory.addBrief("b");
  const drive = factory.flywheel("drive", "--onto", "night");
  await reached(factory, "work");
  git("branch", "-D", "night");
  resume(factory, "work");
  expect((await drive).all).toContain("night, which the units were to land on, is gone");
  await exits(1, "controller", "--once");
  expect(await exits(1, "drive", "--onto", "night")).toContain(`git branch night ${night.slice(0, 12)}`);
  expect(git("branch", "--list", "night")).toBe("");

  git("merge", "-q", night);
  await ok("drive", "--onto", "night");
  expect(landedTasks(factory, "night")).toEqual(["a", "b"]);
});

test("run starts where a drive would, and warns of commits that origin lacks", async () => {
  const { ok, git, events } = await plannedFactory(["a", "b"], { config: { integration: { branch: "dev" } } });
  const child = (parent: string) => git("commit-tree", "-p", parent, "-m", "More", "HEAD^{tree}");
  const pushed = child("HEAD");
  git("update-ref", "refs/remotes/origin/dev", pushed);
  expect(await ok("run", "a", "--worktree")).not.toContain("ahead");
  git("branch", "dev", child(pushed));
  expect(await ok("run", "b", "--worktree")).toContain("warning: dev is ahead of origin/dev by 1 commit");
  expect(events("dispatched").map(({ base }) => base)).toEqual([pushed, git("rev-parse", "dev")]);
});

test("a plain drive goes on with an unfinished night, until that is merged", async () => {
  const factory = await createFactory({ script: WRITE, config: { limits: { max_attempts: 1 } } });
  const drive = async (id, ...flags) => {
    factory.addBrief(id);
    await factory.flywheel("drive", ...flags);
  };
  factory.addBrief("stuck", { gate: "grep -q never stuck.txt" });
  await drive("a", "--onto", "night");
  await drive("b");
  expect([landedTasks(factory, "night"), landedTasks(factory)]).toEqual([["a", "b"], []]);

  factory.git("merge", "--quiet", "--squash", "night");
  factory.git("commit", "--quiet", "--message", "Take the night's work");
  await drive("c");
  expect(factory.events("landed").at(-1)).toMatchObject({ task: "c", branch: "main" });
});

test("a unit is reverted on the branch that it landed on, and the revert shows only its own change", async () => {
  const factory = await createFactory({ script: WRITE });
  factory.addBrief("a");
  await factory.flywheel("drive", "--onto", "night");
  factory.addBrief("b");
  await factory.flywheel("drive", "--onto", "night");

  expect((await factory.flywheel("revert", "a")).exitCode).toBe(0);
  expect(factory.events("landed").at(-1)).toMatchObject({ task: "revert-a", branch: "night" });
  expect((await factory.flywheel("diff", "revert-a")).stdout.match(/^diff .*/gm)).toEqual([
    "diff --git a/a.txt b/a.txt",
  ]);
  const { landed } = JSON.parse((await factory.flywheel("report", "--json")).stdout);
  expect(landed.find(({ task }) => task === "revert-a").size).toEqual({ files: 1, added: 0, removed: 1 });
});
