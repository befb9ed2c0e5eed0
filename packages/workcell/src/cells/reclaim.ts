import { spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import type { Repository } from "../git/repository.js";
import { gitDirOf, worktreesLock } from "../git/worktrees.js";
import { tryLock, withLock } from "../locks.js";
import { hasFolder, readClaim, type Slot, slotsOnDisk, writeClaim } from "./slots.js";

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** Deletes a cell's folder, following no link. A claim stays, so that its owner gets the same path again. */
export async function deleteFolder(repo: Repository, slot: Slot): Promise<void> {
  const claim = readClaim(slot);
  // Else a folder that a crash left half deleted would be taken for its owner's work.
  if (claim) await writeClaim(slot, { ...claim, ready: false });
  for (const record of [slot.indexFile, slot.installsFile]) await remove(record);
  await withLock(worktreesLock(repo), async () => {
    const gitDir = gitDirOf(repo, slot.path);
    if (gitDir) await remove(gitDir);
  });
  for (const folder of [slot.ownHome, slot.path]) {
    await remove(folder).catch(() => {
      spawnSync("chmod", ["-R", "u+rwX", folder]);
      return remove(folder);
    });
  }
}

/** Deletes the folders of the pooled cells that nobody has claimed or borrowed, and returns their paths. */
export async function drainPools(repo: Repository, home: string, dryRun: boolean): Promise<string[]> {
  const paths: string[] = [];
  for (const slot of slotsOnDisk(home)) {
    const lock = tryLock(slot.lockFile);
    if (!lock) continue;
    try {
      if (readClaim(slot) || !hasFolder(slot)) continue;
      if (!dryRun) await deleteFolder(repo, slot);
      paths.push(slot.path);
    } finally {
      lock.release();
    }
  }
  return paths;
}
