import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Repository } from "../git/repository.js";
import { gitDirOf, readGitFile, worktreesLock } from "../git/worktrees.js";
import { withLock } from "../locks.js";
import { hasFolder, type Slot } from "./slots.js";

/** Anything else in a cell's git directory was left by what ran there: a lock, half a rebase, sparse patterns. */
const LASTING = new Set(["HEAD", "commondir", "gitdir", "index", "locked", "logs", "modules", "refs", "reftable"]);

/** The folders of a git directory that are git's, or that their tools share between checkouts by themselves. */
const GITS_OWN =
  /^(branches|flywheel|fsmonitor.*|hooks|info|lfs|logs|modules|objects|rebase-.*|refs|reftable|remotes|rr-cache|sequencer|worktrees|[A-Z_]+)$/;

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

/** The cell's git directory, cleared of leftovers. Undefined if it has none that git can use. */
export function tidyGitDir(repo: Repository, slot: Slot): string | undefined {
  const gitDir = gitDirOf(repo, slot.path);
  if (!gitDir) return undefined;
  const head = readGitFile(join(gitDir, "HEAD")) ?? "";
  if (!/^(ref: refs\/|[0-9a-f]{40})/.test(head) || !existsSync(join(gitDir, "commondir"))) {
    remove(gitDir);
    return undefined;
  }
  for (const name of readdirSync(gitDir)) if (!LASTING.has(name)) remove(join(gitDir, name));
  return gitDir;
}

/** Makes the slot's folder a sound worktree of the repository, keeping its files, and returns its git directory. */
export async function register(repo: Repository, slot: Slot, commit: string): Promise<string> {
  const gitDir = tidyGitDir(repo, slot) ?? (await addWorktree(repo, slot, commit));
  if (!hasFolder(slot)) {
    remove(slot.path);
    mkdirSync(slot.path);
  }
  pointGitFile(slot, gitDir);
  // Git-crypt and its like look for their keys in the checkout's own git directory.
  for (const entry of readdirSync(repo.commonDir, { withFileTypes: true })) {
    if (entry.isDirectory() && !GITS_OWN.test(entry.name))
      symlinkSync(join("../..", entry.name), join(gitDir, entry.name));
  }
  return gitDir;
}

/** Tells git, in the cell, where its git directory is. */
export function pointGitFile(slot: Slot, gitDir: string): void {
  const link = join(slot.path, ".git");
  if (readGitFile(link) === `gitdir: ${gitDir}`) return;
  remove(link);
  writeFileSync(link, `gitdir: ${gitDir}\n`);
}

/** Git adds a worktree only in an empty folder, so it is added in one and then pointed at the cell. */
function addWorktree(repo: Repository, slot: Slot, commit: string): Promise<string> {
  const empty = join(dirname(slot.lockFile), basename(slot.path));
  return withLock(worktreesLock(repo), async (lock) => {
    remove(empty);
    // Forcing twice replaces what an interrupted add registered at this path, and touches no other worktree.
    await repo.git(["worktree", "add", "--force", "--force", "--no-checkout", "--detach", "--", empty, commit], {
      holds: [lock],
      config: { "core.sparseCheckout": "false" },
    });
    const gitDir = resolve(empty, String(readGitFile(join(empty, ".git"))).slice("gitdir: ".length));
    writeFileSync(join(gitDir, "gitdir"), `${join(slot.path, ".git")}\n`);
    remove(empty);
    return gitDir;
  });
}
