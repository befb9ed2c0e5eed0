import { existsSync } from "node:fs";
import { join } from "node:path";
import { oneLine, someOf } from "@flywheel-factory/text";
import type { Repository } from "@flywheel-factory/workcell";
import { readGitFile, registeredWorktrees, worktreeOn } from "@flywheel-factory/workcell/internal";
import { blockingParent, filesUnder } from "./disk.js";
import { lingeringLocks } from "./git-locks.js";
import type { Move, Obstacle } from "./move.js";
import { type Checkout, isSubmodule, type PathState, survey } from "./survey.js";

/** Operations, by the file that git keeps while each is in progress. */
const ON_THE_BRANCH = {
  MERGE_HEAD: ["a merge", "git merge --abort"],
  CHERRY_PICK_HEAD: ["a cherry-pick", "git cherry-pick --abort"],
  REVERT_HEAD: ["a revert", "git revert --abort"],
  sequencer: ["a cherry-pick or revert", "git cherry-pick --abort"],
  "rebase-apply/applying": ["a `git am`", "git am --abort"],
} as const;

/** These detach HEAD, and their file names the branch to which they will return. */
const AWAY_FROM_THE_BRANCH = {
  "rebase-merge/head-name": ["a rebase", "git rebase --abort"],
  "rebase-merge/update-refs": ["a rebase", "git rebase --abort"],
  "rebase-apply/head-name": ["a rebase", "git rebase --abort"],
  BISECT_START: ["a bisection", "git bisect reset"],
} as const;

const NAMED_PATHS = 3;

/** What a move would have to wait for, if anything. It writes nothing, and the branch need not still be at `from`. */
export async function findObstacle(repo: Repository, move: Move): Promise<Obstacle | undefined> {
  return (await examine(repo, await worktreeOn(repo, move.branch), move)).obstacle;
}

/** Looks for an obstacle, and returns with it what was learnt of the checkout's paths. */
export async function examine(
  repo: Repository,
  checkout: Checkout | undefined,
  move: Move,
): Promise<{ obstacle: Obstacle | undefined; states: readonly PathState[] }> {
  const obstacle = operationInProgress(repo, move.branch, checkout) ?? (await heldLock(repo, move.branch, checkout));
  if (obstacle || !checkout) return { obstacle, states: [] };
  const states = await survey(repo, checkout, move);
  return { obstacle: filesInTheWay(checkout.path, states), states };
}

export function operationInProgress(repo: Repository, branch: string, checkout?: Checkout): Obstacle | undefined {
  const inProgress = (path: string, [name, abort]: readonly [string, string]): Obstacle => ({
    checkout: path,
    paths: [],
    reason: `${name} is in progress`,
    fix: `finish it, or run \`${abort}\``,
  });
  for (const { path, gitDir } of registeredWorktrees(repo).filter(({ path }) => existsSync(path))) {
    for (const [file, operation] of Object.entries(AWAY_FROM_THE_BRANCH)) {
      const names = readGitFile(join(gitDir, file))?.split("\n") ?? [];
      if (names.includes(branch) || names.includes(`refs/heads/${branch}`)) return inProgress(path, operation);
    }
  }
  if (!checkout) return undefined;
  const found = Object.entries(ON_THE_BRANCH).find(([file]) => existsSync(join(checkout.gitDir, file)));
  return found && inProgress(checkout.path, found[1]);
}

async function heldLock(repo: Repository, branch: string, checkout?: Checkout): Promise<Obstacle | undefined> {
  const [file] = await lingeringLocks(repo, branch, checkout);
  if (!file) return undefined;
  return {
    checkout: checkout?.path ?? repo.root,
    paths: [],
    reason: `another git command holds ${file}`,
    fix: "let it end; if none is running, delete that file",
  };
}

export function filesInTheWay(checkout: string, states: readonly PathState[]): Obstacle | undefined {
  const isSafe = ({ index, disk }: PathState) => index !== "neither" && (disk === "after" || disk === index);
  const isUntracked = ({ before, index }: PathState) => !before && index === "before";
  const unsafe = states.filter((state) => !isSafe(state));
  const edited = unsafe.filter((state) => !isUntracked(state)).map(({ path }) => path);
  const untracked = [...unsafe.filter(isUntracked).map(({ path }) => path), ...clashes(checkout, states)];
  if (edited.length + untracked.length === 0) return undefined;

  const parts = [
    { paths: edited, what: "your uncommitted changes to", fix: "commit or stash your changes" },
    { paths: untracked, what: "your untracked", fix: "move what is untracked out of the way" },
  ].filter(({ paths }) => paths.length > 0);
  return {
    checkout,
    paths: [...edited, ...untracked],
    reason: `${parts.map(({ what, paths }) => `${what} ${someOf(paths.map(oneLine), NAMED_PATHS)}`).join(" and ")} would be overwritten`,
    fix: parts.map(({ fix }) => fix).join(", and "),
  };
}

/** The user's files that stand where the move needs a folder, or inside a folder where it needs a file. */
function clashes(root: string, states: readonly PathState[]): string[] {
  const moving = new Set(states.map(({ path }) => path));
  const found = states.flatMap(({ path, after, stats }) => {
    if (!after) return [];
    return stats?.isDirectory() && !isSubmodule(after) ? filesUnder(root, path) : (blockingParent(root, path) ?? []);
  });
  return [...new Set(found)].filter((path) => !moving.has(path));
}
