import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createFactory, createRepo } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

const note = ({ flywheel }, text) => flywheel("log", "--kind", "note", "--note", text);
const notes = ({ events }) => events("note").map((event) => event.note);

async function withOrigin() {
  const factory = await createFactory();
  const origin = join(factory.outside, "origin.git");
  factory.git("clone", "--quiet", "--bare", ".", origin);
  factory.git("remote", "add", "origin", origin);
  const clone = () => {
    const repo = createRepo();
    repo.git("remote", "add", "origin", origin);
    repo.git("pull", "--quiet", "origin", "main");
    return cliIn(repo);
  };
  return { factory, clone };
}

test("a drive whose ledger is deleted under it says so, and its stack names no path of the build's", async () => {
  const factory = await createFactory({ script: 'rm "$LEDGER"', config: { sandbox: { mode: "off" } } });
  for (const id of ["a", "b"]) factory.addBrief(id);
  const { exitCode, stderr } = await factory.start(["drive"], { env: { LEDGER: factory.ledger, FLYWHEEL_DEBUG: "1" } });
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/events.jsonl is missing\s+fix: flywheel ledger restore/);
  expect(stderr).toContain("(@flywheel-factory/cli/dist/flywheel.cjs:");
});

test("the ref gets only new bytes, and after git clean no command starts an empty ledger", async () => {
  const factory = await createFactory();
  const { flywheel, git, ledger } = factory;
  await note(factory, "one");
  await note(factory, "twö");
  const whole = readFileSync(ledger, "utf8");
  expect(git("show", "refs/flywheel/ledger:00/00/00/02.jsonl")).toBe(whole.split("\n")[2]);

  git("clean", "-fdx");
  for (const command of [["status"], ["drive"], ["verify"], ["log", "--kind", "note", "--note", "x"]]) {
    const { exitCode, stderr } = await flywheel(...command);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/events.jsonl is missing\s+fix: flywheel ledger restore/);
  }
  expect(existsSync(ledger)).toBe(false);
  expect((await flywheel("ledger", "restore")).stdout).toBe("restored: 3 records");
  expect(readFileSync(ledger, "utf8")).toBe(whole);
  expect((await flywheel("ledger", "restore")).stdout).toBe("already up to date: 3 records");

  git("clean", "-fdx");
  expect((await flywheel("init")).stdout).toContain("restored: .flywheel/events.jsonl from refs/flywheel/ledger");
  expect(readFileSync(ledger, "utf8")).toBe(whole);
});

test("a backup can be brought up to date, restores elsewhere, and is never overwritten by another ledger", async () => {
  const factory = await createFactory();
  const to = join(factory.outside, "backup");
  for (const text of ["one", "two"]) {
    await note(factory, text);
    expect((await factory.flywheel("ledger", "backup", to)).exitCode).toBe(0);
  }
  expect(JSON.parse(readFileSync(join(to, "flywheel-backup.json"), "utf8"))).toMatchObject({ records: 3, format: 1 });
  expect(existsSync(join(to, "config.json"))).toBe(true);
  expect((await factory.flywheel("ledger", "backup", factory.outside)).stderr).toContain("is no backup");

  const fresh = await createFactory();
  expect((await fresh.flywheel("ledger", "restore", "--from", to)).exitCode).toBe(0);
  expect(notes(fresh)).toEqual(["one", "two"]);
  expect((await fresh.flywheel("verify")).stdout).toContain("the anchor vouches for 3");

  const other = await createFactory();
  await note(other, "mine");
  for (const command of [
    ["backup", to],
    ["restore", "--from", to],
  ]) {
    expect(await other.flywheel("ledger", ...command)).toMatchObject({
      exitCode: 6,
      stderr: expect.stringContaining("diverged"),
    });
  }
  expect(notes(other)).toEqual(["mine"]);
  expect(readFileSync(join(to, "events.jsonl"))).toEqual(readFileSync(factory.ledger));
});

test("push, init and pull carry the ledger between clones, and two that diverge are both kept", async () => {
  const { factory, clone } = await withOrigin();
  const early = clone();
  expect((await early.flywheel("ledger", "pull")).stderr).toContain("origin has no ledger");
  await early.flywheel("init");
  await note(factory, "one");
  expect((await factory.flywheel("ledger", "push")).stdout).toBe("pushed: 2 records");
  expect((await early.flywheel("ledger", "pull")).exitCode).toBe(0);
  expect(notes(early)).toEqual(["one"]);

  const other = clone();
  expect((await other.flywheel("init")).stdout).toContain("restored: .flywheel/events.jsonl from origin");
  await note(other, "two");
  await other.flywheel("ledger", "push");
  expect((await factory.flywheel("ledger", "push")).stderr).toContain("is ahead of this one");
  expect((await factory.flywheel("ledger", "pull")).stdout).toBe("pulled: 3 records");

  await note(other, "theirs");
  await other.flywheel("ledger", "push");
  await note(factory, "ours");
  for (const verb of ["push", "pull"]) {
    expect(await factory.flywheel("ledger", verb)).toMatchObject({
      exitCode: 6,
      stderr: expect.stringMatching(/diverged.*git update-ref refs.flywheel.ledger refs.flywheel.remotes.origin/s),
    });
  }
  expect(notes(factory)).toEqual(["one", "two", "ours"]);
  expect(factory.git("show", "refs/flywheel/remotes/origin/ledger")).toContain("theirs");
  expect((await factory.flywheel("verify")).exitCode).toBe(0);

  // The way on that the manual gives.
  await factory.flywheel("ledger", "backup", join(factory.outside, "ours"));
  factory.git("update-ref", "refs/flywheel/ledger", "refs/flywheel/remotes/origin/ledger");
  await factory.flywheel("ledger", "restore");
  expect(notes(factory)).toEqual(["one", "two", "theirs"]);
});

test("a unit whose work stayed in another clone says so", async () => {
  const { factory, clone } = await withOrigin();
  await factory.flywheel("config", "set", "command", "echo a > new.txt");
  writeFileSync(join(factory.outside, "a.txt"), "owns: new.txt (new)\ngate: true\n\n# TASK: a\n");
  await factory.flywheel("log", "--task", "a", "--kind", "planned", "--brief", join(factory.outside, "a.txt"));
  expect((await factory.flywheel("run", "a", "--worktree")).exitCode).toBe(0);
  await factory.flywheel("ledger", "push");
  const other = clone();
  await other.flywheel("init");
  expect(await other.flywheel("validate", "a")).toMatchObject({
    exitCode: 6,
    stderr: expect.stringMatching(/not in this clone.*--replan/s),
  });
});

test("init goes on, with a warning, when origin cannot be reached", async () => {
  const repo = createRepo({ "a.txt": "" });
  repo.git("remote", "add", "origin", join(repo.outside, "gone.git"));
  const { exitCode, stdout } = await cliIn(repo).flywheel("init");
  expect(exitCode).toBe(0);
  expect(stdout).toContain("origin could not be asked for a ledger");
});
