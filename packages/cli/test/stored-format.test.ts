import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openLedger } from "@flywheel-factory/ledger";
import { cliIn, createRepo } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CACHE_VERSION } from "../../ledger/src/cache/cache.js";

// What a user of format 1 has on disk. Every later version must open it, so it is never written again.
const STORED = fileURLToPath(new URL("fixtures/format-1", import.meta.url));
// The same, left in the middle of its work, with its branches and checkpoints. Its cells are gone, as after a clean-up.
const MID_WORK = fileURLToPath(new URL("fixtures/mid-work", import.meta.url));

test("a factory stored in format 1 opens whole, and goes on working", async () => {
  const { flywheel, dir, ledger, write, read, git } = cliIn(createRepo({ "README.md": "" }));
  cpSync(STORED, join(dir, ".flywheel"), { recursive: true });
  await execa("git", ["fast-import", "--quiet"], { cwd: dir, inputFile: join(STORED, "ledger-ref.fast-import") });
  const ok = async (...args) => {
    const { exitCode, stdout, all } = await flywheel(...args);
    expect(exitCode, all).toBe(0);
    return stdout;
  };

  expect(await ok("verify")).toMatch(/the chain of (\d+) records holds; the anchor vouches for \1$/);
  const { tasks } = JSON.parse(await ok("state", "--json"));
  expect(tasks.map(({ id, status, attempts }) => `${id} ${status} ${attempts}`)).toEqual([
    "corrected landed 2",
    "dropped withdrawn 0",
    "first landed 1",
    "stuck blocked 2",
    "waiting planned 0",
  ]);
  expect(await ok("config", "get", "limits.max_attempts")).toBe("2");
  expect(await ok("goal", "show", "files")).toContain("first");
  expect(await ok("explain", "corrected")).toContain("failed (rc=1)");
  await ok("lint", ".flywheel/briefs/waiting.txt");

  write({ ".flywheel/briefs/more.txt": read(".flywheel/briefs/first.txt").replaceAll("first", "more") });
  expect((await flywheel("drive")).stdout).toContain("more landed");
  const whole = readFileSync(ledger);
  git("clean", "-fdx");
  await ok("ledger", "restore");
  expect(readFileSync(ledger)).toEqual(whole);
  await ok("verify");
});

test("one that was left in the middle of its work is driven to the end, and loses none of it", async () => {
  const { flywheel, dir, ledger, events, git, read } = cliIn(createRepo());
  await execa("git", ["fast-import", "--quiet"], { cwd: dir, inputFile: join(MID_WORK, "refs.fast-import") });
  git("reset", "--hard");
  cpSync(join(MID_WORK, "flywheel"), join(dir, ".flywheel"), { recursive: true });
  cpSync(join(MID_WORK, "gitignore"), join(dir, ".flywheel/.gitignore"));
  const stored = readFileSync(ledger, "utf8");
  const ok = async (...args) => {
    const { exitCode, stdout, all } = await flywheel(...args);
    expect(exitCode, all).toBe(0);
    return stdout;
  };
  const statuses = async () => JSON.parse(await ok("state", "--json")).tasks.map(({ id, status }) => `${id} ${status}`);

  expect(await ok("verify")).toContain("the chain of 36 records holds");
  expect(await statuses()).toEqual([
    "asking blocked",
    "interrupted finished",
    "killed running",
    "landed landed",
    "parked blocked",
    "waiting planned",
  ]);
  expect(await ok("inbox")).toMatch(/asking: .*Which colour\?.*parked: .*AGENTS\.md/s);

  await ok("answer", "asking", "turquoise");
  await ok("approve", "parked");
  await ok("drive");

  expect((await statuses()).filter((line) => !line.endsWith(" landed"))).toEqual([]);
  for (const task of ["asking", "interrupted", "killed"]) expect(read(`${task}.txt`)).toBe("first half\nsecond half\n");
  expect(read("AGENTS.md")).toBe("Be brief.\n");
  const runs = events("dispatched").map(({ task }) => task);
  expect(runs.filter((task) => task === "landed" || task === "parked")).toEqual(["landed", "parked"]);
  expect(readFileSync(ledger, "utf8").slice(0, stored.length)).toBe(stored);
  await ok("verify");
  await ok("receipt", "landed", "--out", "../landed.json");
  await ok("verify", "--receipt", "../landed.json");
});

test("the same events fold to the same floor for as long as the cache's version stays", async () => {
  const floor = openLedger(join(STORED, "events.jsonl")).floor();
  const folded = JSON.stringify({ ...floor, open: undefined, closed: undefined, units: [...floor.units()] }, null, 1);
  // If this fails, raise CACHE_VERSION and delete the old file: stored caches would give the old floor.
  await expect(folded).toMatchFileSnapshot(`fixtures/floor-of-cache-${CACHE_VERSION}.txt`);
});
