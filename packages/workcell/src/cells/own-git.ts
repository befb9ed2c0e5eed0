import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { copyIndex } from "../git/copy-index.js";
import { REAL_GIT_FILE, type Repository } from "../git/repository.js";
import { gitDirOf } from "../git/worktrees.js";
import { withoutSecrets } from "../sandbox/redact.js";
import { type Entry, layOut } from "./lay-out.js";
import { reachable } from "./main-checkout.js";
import { pointGitFile } from "./registration.js";
import { OWN_GIT, type Slot } from "./slots.js";

/** What git reads of a repository, and never writes unless it is told to change the repository. */
const SHARED = /^(objects|refs|packed-refs|reftable|shallow|info|modules|logs|HEAD)$/;

/** All of a cell's own git directory but the index. `real` is the one that it stands in for. */
function contentsOf(repo: Repository, slot: Slot, real: string): Entry {
  const links = (from: string, isWanted: (name: string) => boolean) => {
    const source = reachable(repo, slot, from);
    const names = readdirSync(from).filter(isWanted);
    return Object.fromEntries(names.map((name) => [name, { link: join(source, name) }]));
  };
  const lfs = join(repo.commonDir, "lfs");
  const worktree = {
    ...links(real, (name) => !/^(HEAD|index|commondir|logs)$/.test(name)),
    HEAD: readFileSync(join(real, "HEAD")),
    commondir: readFileSync(join(real, "commondir")),
  };
  return {
    entries: {
      ...links(repo.commonDir, (name) => SHARED.test(name)),
      ...(existsSync(join(lfs, "objects")) && { lfs: { entries: links(lfs, (name) => name === "objects") } }),
      config: Buffer.from(withoutSecrets(readFileSync(join(repo.commonDir, "config"), "latin1")), "latin1"),
      hooks: { entries: {} },
      worktrees: { entries: { [basename(real)]: { entries: worktree } } },
      [REAL_GIT_FILE]: Buffer.from(reachable(repo, slot, repo.commonDir)),
    },
  };
}

/**
 * Gives the cell a git directory of its own while `use` runs. It has the repository's history, through links, but its
 * config, hooks and index are thrown away. So a script may run `git config` or install hooks, and change nothing of the owner's.
 */
export async function withOwnGit<T>(repo: Repository, slot: Slot, use: () => Promise<T>): Promise<T> {
  const real = gitDirOf(repo, slot.path);
  if (!real) return use();
  const common = join(slot.ownHome, OWN_GIT);
  const contents = contentsOf(repo, slot, real);
  mkdirSync(slot.ownHome, { recursive: true });
  try {
    layOut(common, contents);
  } catch {
    // A read-only folder that was left there must not spoil the slot for good.
    spawnSync("chmod", ["-R", "u+rwX", slot.ownHome]);
    layOut(common, contents);
  }
  const gitDir = join(common, "worktrees", basename(real));
  copyIndex(join(real, "index"), join(gitDir, "index"));

  pointGitFile(slot, gitDir);
  try {
    return await use();
  } finally {
    if (existsSync(slot.path)) pointGitFile(slot, real);
  }
}
