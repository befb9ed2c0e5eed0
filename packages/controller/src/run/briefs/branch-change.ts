import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  branchTip,
  changedPaths,
  currentBranch,
  type Repository,
  resolveCommit,
  uncommittedPaths,
} from "@flywheel-factory/workcell";
import { readGitFile } from "@flywheel-factory/workcell/internal";

/** An older lock on the index was left by a git that died. */
const LONGEST_SWITCH_MS = 30_000;

/** The branch that the main checkout is on, read without starting git. A reftable does not show it. */
export const checkedOut = ({ commonDir }: Repository): string | undefined =>
  /^ref: refs\/heads\/([^.].*)$/.exec(readGitFile(join(commonDir, "HEAD")) ?? "")?.[1];

/** The branch that the main checkout is on, or else its commit, as a list of homes. */
export async function whereHeadIs(repo: Repository): Promise<string[]> {
  const home = (await currentBranch(repo)) ?? (await resolveCommit(repo, "HEAD"));
  return home ? [home] : [];
}

/** Git writes a branch's files before it moves HEAD, and until then they look like somebody's edits. */
export async function switchEnded({ commonDir }: Repository): Promise<void> {
  const lockedAt = () => statSync(join(commonDir, "index.lock"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  while (Math.abs(Date.now() - lockedAt()) < LONGEST_SWITCH_MS) await sleep(100);
}

/**
 * The paths that are as they are, there or not, only because the main checkout is on none of `homes`. A home is a
 * branch or a commit.
 */
export async function switchedPaths(repo: Repository, homes: readonly string[]): Promise<ReadonlySet<string>> {
  const tipOf = async (home: string) => (await branchTip(repo, home)) ?? (await resolveCommit(repo, home));
  const here = checkedOut(repo);
  if (here !== undefined && homes.includes(here)) return new Set();
  const head = await resolveCommit(repo, "HEAD");
  const tips = (await Promise.all(homes.map(tipOf))).filter((tip) => tip !== undefined);
  if (!head || tips.length === 0 || tips.includes(head)) return new Set();

  const [first = [], ...others] = await Promise.all(tips.map((tip) => changedPaths(repo, tip, head)));
  const edited = new Set(await uncommittedPaths(repo, repo.root));
  const changes = others.map((paths) => new Set(paths));
  return new Set(first.filter((path) => !edited.has(path) && changes.every((paths) => paths.has(path))));
}
