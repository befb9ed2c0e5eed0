import { hash } from "node:crypto";
import type { Repository } from "@flywheel-factory/workcell";

/** What a worker must leave as it found it. */
export interface GitState {
  /** The branch that HEAD is on, or nothing. */
  readonly branch: string;
  readonly commit: string;
  /** A hash of the index's entries, without the times that a plain `git status` refreshes. */
  readonly index: string;
  readonly stash: string;
  readonly tags: Readonly<Record<string, string>>;
}

/** Reads one worktree's state from its git directory. What git cannot read is empty, and so differs from before. */
export async function readGitState(repo: Repository, gitDir: string): Promise<GitState> {
  const ask = async (...args: string[]) => (await repo.tryGit(args, { env: { GIT_DIR: gitDir } })).stdout.trimEnd();
  const [branch, commit, entries, stash, tags] = await Promise.all([
    ask("symbolic-ref", "-q", "--short", "HEAD"),
    ask("rev-parse", "-q", "--verify", "HEAD"),
    ask("ls-files", "-z", "-v", "--stage"),
    ask("rev-list", "--walk-reflogs", "refs/stash", "--"),
    ask("for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/tags"),
  ]);
  const pairs = tags.split("\n").flatMap((line) => (line ? [line.split(" ")] : []));
  return { branch, commit, index: hash("sha256", entries), stash, tags: Object.fromEntries(pairs) };
}
