import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { copyIndex } from "../git/copy-index.js";
import { REAL_GIT_FILE, type Repository } from "../git/repository.js";
import { gitDirOf } from "../git/worktrees.js";
import { withoutSecrets } from "../sandbox/redact.js";
import { reachable } from "./main-checkout.js";
import { pointGitFile } from "./registration.js";
import { ownFolder, type Slot } from "./slots.js";

/** What git reads of a repository, and never writes unless it is told to change the repository. */
const SHARED = /^(objects|refs|packed-refs|reftable|shallow|info|modules|logs|HEAD)$/;

/**
 * Gives the cell a git directory of its own while `use` runs. It has the repository's history, through links, but its
 * config, hooks and index are thrown away. So a script may run `git config` or install hooks, and change nothing of the owner's.
 */
export async function withOwnGit<T>(repo: Repository, slot: Slot, use: () => Promise<T>): Promise<T> {
  const real = gitDirOf(repo, slot.path);
  if (!real) return use();
  rmSync(join(slot.ownHome, "git"), { recursive: true, force: true });
  const common = ownFolder(slot, "git");
  const gitDir = join(common, "worktrees", basename(real));
  for (const folder of [gitDir, join(common, "hooks")]) mkdirSync(folder, { recursive: true });
  const link = (from: string, to: string, isWanted: (name: string) => boolean) => {
    const source = reachable(repo, slot, from);
    for (const name of readdirSync(from).filter(isWanted)) symlinkSync(join(source, name), join(to, name));
  };

  link(repo.commonDir, common, (name) => SHARED.test(name));
  link(real, gitDir, (name) => !/^(HEAD|index|commondir|logs)$/.test(name));
  if (existsSync(join(repo.commonDir, "lfs", "objects"))) {
    mkdirSync(join(common, "lfs"));
    link(join(repo.commonDir, "lfs"), join(common, "lfs"), (name) => name === "objects");
  }
  writeFileSync(
    join(common, "config"),
    withoutSecrets(readFileSync(join(repo.commonDir, "config"), "latin1")),
    "latin1",
  );
  writeFileSync(join(common, REAL_GIT_FILE), reachable(repo, slot, repo.commonDir));
  for (const name of ["HEAD", "commondir"]) writeFileSync(join(gitDir, name), readFileSync(join(real, name)));
  copyIndex(join(real, "index"), join(gitDir, "index"));

  pointGitFile(slot, gitDir);
  try {
    return await use();
  } finally {
    if (existsSync(slot.path)) pointGitFile(slot, real);
  }
}
