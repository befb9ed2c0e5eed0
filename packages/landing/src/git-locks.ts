import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Repository } from "@flywheel-factory/workcell";
import type { Worktree } from "@flywheel-factory/workcell/internal";

/** An editor's `git status` holds the index for a moment. Longer than this, and someone is really using it. */
const PATIENCE_MS = 2000;
const PAUSE_MS = 20;

export const branchLockFile = (repo: Repository, branch: string): string =>
  join(repo.commonDir, "refs", "heads", `${branch}.lock`);

/** Waits briefly for the lock files that a move needs to go away, and returns those that stay. */
export async function lingeringLocks(repo: Repository, branch: string, checkout?: Worktree): Promise<string[]> {
  const ofCheckout = checkout ? ["index.lock", "HEAD.lock"].map((name) => join(checkout.gitDir, name)) : [];
  let files = [...ofCheckout, branchLockFile(repo, branch)].filter(existsSync);
  for (let waited = 0; files.length > 0 && waited < PATIENCE_MS; waited += PAUSE_MS) {
    await sleep(PAUSE_MS);
    files = files.filter(existsSync);
  }
  return files;
}

/** Runs a git command, and again for a short while if another holds a lock that it needs. */
export async function patiently<T>(run: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await run();
    } catch (error) {
      if ((error as { code?: string }).code !== "busy" || performance.now() > deadline) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
