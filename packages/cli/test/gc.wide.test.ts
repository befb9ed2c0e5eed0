import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openLedger } from "@flywheel-factory/ledger";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

test("gc takes idle cells and old refs, and nothing that is live, edited or outside a cell", async () => {
  const factory = await createFactory({
    script: `echo $PWD >> "$FLYWHEEL_TASK.txt"; [ $FLYWHEEL_TASK != live ] || ${pauseAt("live")}`,
    config: { limits: { max_attempts: 1 } },
  });
  factory.addBrief("done");
  factory.addBrief("idle", { gate: 'test "$(wc -l < idle.txt)" -eq 2' });
  for (const id of ["edited", "dropped"]) factory.addBrief(id, { gate: "false" });
  await factory.flywheel("drive");
  await factory.flywheel("log", "--task", "dropped", "--kind", "withdrawn", "--note", "not wanted");
  const [idle, edited] = ["idle", "edited"].map((task) => factory.cellOf(task));
  writeFileSync(join(edited, "mine.txt"), "mine");
  writeFileSync(join(factory.notes, "precious"), "x");
  mkdirSync(join(factory.dir, ".git/info"), { recursive: true });
  writeFileSync(join(factory.dir, ".git/info/exclude"), "out\n", { flag: "a" });
  symlinkSync(factory.notes, join(idle, "out"));
  factory.addBrief("live");
  const drive = factory.flywheel("drive");
  await reached(factory, "live");

  expect((await factory.flywheel("gc", "--dry-run")).stdout).toContain(`would delete ${idle}`);
  expect(existsSync(idle)).toBe(true);
  expect(factory.git("for-each-ref", "refs/flywheel/leftovers")).toBe("");
  const { cells, refs, kept } = JSON.parse((await factory.flywheel("gc", "--json")).stdout);
  expect(cells).toContain(idle);
  expect(cells.filter(existsSync)).toEqual([]);
  expect(cells.filter((path) => factory.git("worktree", "list").includes(`${path} `))).toEqual([]);
  expect(refs).toEqual([]);
  expect(kept).toEqual([
    { task: "edited", reason: "its files were edited after its last snapshot" },
    { task: "live", reason: "a command is working on it" },
  ]);
  expect(readFileSync(join(edited, "mine.txt"), "utf8")).toBe("mine");
  expect(existsSync(join(factory.notes, "precious"))).toBe(true);

  const old = JSON.parse((await factory.flywheel("gc", "--older-than", "1ms", "--json")).stdout);
  expect(old.refs).toEqual(["refs/flywheel/checkpoints/dropped/r1"]);
  expect(factory.git("for-each-ref", "refs/flywheel/checkpoints/dropped")).toBe("");

  resume(factory, "live");
  await drive;
  await factory.flywheel("retry", "idle");
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["done", "live", "idle"]);
  expect(factory.read("idle.txt")).toBe(`${idle}\n${idle}\n`);
});

test("on a low disk a drive reclaims cells, lands what has passed and starts no agent", async () => {
  const factory = await createFactory({ script: WRITE });
  factory.addBrief("a");
  await factory.flywheel("drive", "--no-land");
  const cell = factory.cellOf("a");
  factory.addBrief("b");
  await factory.flywheel("config", "set", "limits.min_free_gb", "1000000000");

  const { exitCode, stdout } = await factory.flywheel("drive");
  expect(exitCode).toBe(5);
  expect(stdout).toMatch(/b.*has less than 1000000000 GiB free/);
  expect(landedTasks(factory)).toEqual(["a"]);
  expect(existsSync(cell)).toBe(false);
  expect(factory.events("dispatched")).toHaveLength(1);
});

test("a closed unit's cell and link go, even if a crash came between its closing and their removal", async () => {
  const factory = await createFactory({ config: { limits: { max_attempts: 1 } } });
  const links = join(factory.dir, ".flywheel/worktrees");
  for (const id of ["linked", "crashed"]) factory.addBrief(id, { gate: "false" });
  await factory.flywheel("drive");
  mkdirSync(links);
  symlinkSync(factory.cellOf("linked"), join(links, "linked"));
  await factory.flywheel("withdraw", "linked", "--note", "not wanted");
  await openLedger(factory.ledger).append([{ task: "crashed", kind: "withdrawn", note: "not wanted" }]);
  expect(factory.git("branch", "--list", "fw/crashed")).toContain("fw/crashed");

  await factory.flywheel("drive");
  expect([factory.git("branch", "--list", "fw/*"), readdirSync(links)]).toEqual(["", []]);
});
