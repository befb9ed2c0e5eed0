import { rmSync } from "node:fs";
import {
  branchTip,
  isAncestor,
  type Repository,
  resolveCommit,
  snapshot,
  WorkcellError,
  withLock,
} from "@flywheel-factory/workcell";
import { readGitFile, withGitOptions, worktreeOn } from "@flywheel-factory/workcell/internal";
import { branchLockFile, lingeringLocks } from "./git-locks.js";
import { type Move, moveLock } from "./move.js";
import { moveUnderLock, swapBranch } from "./move-branch.js";
import { operationInProgress } from "./obstacles.js";
import { type Checkout, survey } from "./survey.js";
import { eraseTraces, findTraces } from "./traces.js";

/**
 * Settles a move whose process died. One that was half done is finished if it still can be; otherwise what it wrote
 * is taken out of the checkout. The checkout is snapshotted to `backupRef` before any file is deleted.
 */
export function recoverMove(repo: Repository, move: Move, backupRef: string): Promise<"moved" | "abandoned"> {
  return withLock(moveLock(repo), async (lock) => {
    const checkout = await worktreeOn(repo, move.branch);
    const othersLock = await removeOurLockFiles(repo, move, checkout);
    const tip = checkout?.head ?? (await branchTip(repo, move.branch));
    const exists = await resolveCommit(repo, move.to);
    if (!tip || !exists) return "abandoned";
    if (await isAncestor(repo, move.to, tip)) return "moved";
    // Git starts a merge or a rebase only from a clean index, so what is there now is the user's.
    if (!checkout || operationInProgress(repo, move.branch, checkout)) return "abandoned";

    const inCheckout = withGitOptions(repo, { cwd: checkout.path, holds: [lock] });
    const states = await survey(repo, checkout, move);
    const traces = await findTraces(inCheckout, checkout.path, states);
    if (traces.staged.length + traces.written.length === 0) return "abandoned";
    if (othersLock) {
      const fix = `let that git command end; if none is running, delete ${othersLock}`;
      throw new WorkcellError("busy", `a landing is half done, and another git command holds ${othersLock}`, fix);
    }
    if (tip === move.from && traces.staged.length === states.length) {
      // The checkout had followed in full, so any edit since then was made on top of the move.
      await swapBranch(repo, move, lock, checkout);
      return "moved";
    }

    // An earlier recovery may have died too, and its backup must stay reachable.
    const parent = (await resolveCommit(repo, backupRef)) ?? tip;
    await snapshot(repo, { dir: checkout.path, parent, ref: backupRef, message: "Before recovering a landing" });
    await eraseTraces(inCheckout, checkout.path, traces);
    return (await moveUnderLock(repo, move, lock)).kind === "moved" ? "moved" : "abandoned";
  });
}

/**
 * Removes the lock files of a git that was killed during the move, and returns one that is someone else's. Ours are
 * empty, or stand beside a branch lock that names `to`. A `git commit` that waits for its editor holds a full index.
 */
async function removeOurLockFiles(repo: Repository, move: Move, checkout?: Checkout): Promise<string | undefined> {
  const files = await lingeringLocks(repo, move.branch, checkout);
  const diedMidway = readGitFile(branchLockFile(repo, move.branch)) === move.to;
  const ours = files.filter((file) => diedMidway || readGitFile(file) === "");
  for (const file of ours) rmSync(file, { force: true });
  return files.find((file) => !ours.includes(file));
}
