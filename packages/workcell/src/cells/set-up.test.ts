import { existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { expect, it } from "vitest";
import { listFiles } from "../git/trees.js";
import { openCells, openRepository, setUpCell } from "../index.js";

async function claimed(untracked) {
  const user = createRepo({ "a.txt": "a" });
  user.write(untracked);
  const repo = await openRepository(user.dir);
  const cells = openCells(repo, join(user.outside, "cells"));
  const base = user.git("rev-parse", "HEAD");
  const cell = await cells.claim({ owner: "a", branch: "fw/a", commit: base, isFree: () => false });
  return {
    user,
    cell,
    reset: () => cells.reset("a", base),
    setUp: (...state) => setUpCell({ repo, cell, recipe: { state }, env: {}, logDir: user.outside }),
    files: async () => listFiles(repo, (await cells.snapshot("a", { parent: base, message: "a" })).commit),
  };
}

it("keeps carried paths, and only those, out of snapshots until the next checkout", async () => {
  const { user, cell, setUp, files, reset } = await claimed({ "d/[x]": "secret", "data/big": "big" });
  await setUp({ path: "d/[x]", way: "copy" }, { path: "data", way: "link" }, { path: "data/big", way: "copy" });
  writeFileSync(join(cell.path, "d/x"), "work");
  expect(await files()).toEqual(["a.txt", "d/x"]);
  await reset();
  expect([existsSync(join(cell.path, "d")), user.read("data/big")]).toEqual([false, "big"]);
  writeFileSync(join(cell.path, "data"), "work");
  expect(await files()).toEqual(["a.txt", "data"]);
});

it("never carries through a link that a worker left in the cell", async () => {
  const { user, cell, setUp } = await claimed({ "conf/local": "mine" });
  const local = { path: "conf/local", way: "copy" };
  await setUp(local);
  rmSync(join(cell.path, "conf"), { recursive: true });
  symlinkSync(join(user.dir, "conf"), join(cell.path, "conf"));
  await expect(setUp(local)).rejects.toThrow("conf is not a folder");
  expect(user.read("conf/local")).toBe("mine");
});

it("refuses to link node_modules, and says why", async () => {
  const { setUp } = await claimed({ "node_modules/a": "" });
  await expect(setUp({ path: "node_modules", way: "link" })).rejects.toThrow("gates would test the wrong code");
});
