import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { expect, it } from "vitest";
import { openCells, openRepository } from "../index.js";
import { withOwnGit } from "./own-git.js";
import { slotOfCell } from "./slots.js";

it("leaves the next measurement nothing of what the last did to its git directory", async () => {
  const user = createRepo({ "a.txt": "a" });
  const repo = await openRepository(user.dir);
  const cells = openCells(repo, join(user.outside, "cells"));
  const inOwnGit = <T>(use: (common: string) => T) =>
    cells.withGaugeCell(user.git("rev-parse", "HEAD"), (cell) =>
      withOwnGit(repo, slotOfCell(cell), async () => {
        const gitDir = readFileSync(join(cell.path, ".git"), "utf8").trim().slice("gitdir: ".length);
        return use(resolve(gitDir, "../.."));
      }),
    );
  const look = (common: string) => ({
    names: [".", "hooks", "worktrees/gauge-2"].map((folder) => readdirSync(join(common, folder))),
    config: readFileSync(join(common, "config"), "utf8"),
    refs: readlinkSync(join(common, "refs")),
  });
  const fresh = await inOwnGit(look);

  user.write({ "mine/keep": "" });
  await inOwnGit((common) => {
    writeFileSync(join(common, "config"), fresh.config.replace("core", "CORE"));
    writeFileSync(join(common, "hooks/pre-commit"), "");
    chmodSync(join(common, "hooks"), 0o500);
    for (const name of ["refs", "worktrees"]) {
      rmSync(join(common, name), { recursive: true });
      symlinkSync(join(user.dir, "mine"), join(common, name));
    }
    writeFileSync(join(common, "litter"), "");
  });
  expect(await inOwnGit(look)).toEqual(fresh);
  expect(existsSync(join(user.dir, "mine/keep"))).toBe(true);
});
