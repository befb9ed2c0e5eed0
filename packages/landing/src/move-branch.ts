import { branchTip, type Lock, type Repository, withLock } from "@flywheel-factory/workcell";
import { gitFailure, swapRef, withGitOptions, withScratchIndex, worktreeOn } from "@flywheel-factory/workcell/internal";
import { patiently } from "./git-locks.js";
import { type Move, moveLock, type Obstacle } from "./move.js";
import { examine, filesInTheWay } from "./obstacles.js";
import { type Checkout, type PathState, survey } from "./survey.js";
import { eraseTraces, findTraces, stage } from "./traces.js";

/** `stale` means that the branch was not at `from`. Only `moved` changes anything. */
export type MoveResult =
  | { readonly kind: "moved" }
  | { readonly kind: "stale" }
  | { readonly kind: "obstructed"; readonly obstacle: Obstacle };

/** Moves a branch by compare-and-swap. A checkout of it follows, and keeps all that the user has in it. */
export const moveBranch = (repo: Repository, move: Move): Promise<MoveResult> =>
  withLock(moveLock(repo), (lock) => moveUnderLock(repo, move, lock));

export async function moveUnderLock(repo: Repository, move: Move, lock: Lock): Promise<MoveResult> {
  const checkout = await worktreeOn(repo, move.branch);
  if ((checkout?.head ?? (await branchTip(repo, move.branch))) !== move.from) return { kind: "stale" };
  const { obstacle, states } = await examine(repo, checkout, move);
  if (obstacle) return { kind: "obstructed", obstacle };

  const inCheckout = withGitOptions(repo, { cwd: checkout?.path, holds: [lock] });
  let refusal: Obstacle | undefined;
  try {
    await swapBranch(repo, move, lock, checkout, async () => {
      if (!checkout) return;
      await follow(inCheckout, move, states).catch(async (error: Error) => {
        refusal = await turnBack(inCheckout, checkout, move, states, error);
        throw error;
      });
    });
    return { kind: "moved" };
  } catch (error) {
    if (refusal) return { kind: "obstructed", obstacle: refusal };
    if ((await branchTip(repo, move.branch)) !== move.from) return { kind: "stale" };
    throw error;
  }
}

/** Run in the checkout, git locks its HEAD too, so that the user cannot switch branches half way. */
export function swapBranch(
  repo: Repository,
  { branch, from, to }: Move,
  lock: Lock,
  checkout: Checkout | undefined,
  whileLocked?: () => Promise<void>,
): Promise<void> {
  const swap = { ref: `refs/heads/${branch}`, from, to, message: "flywheel: land", cwd: checkout?.path, holds: [lock] };
  return swapRef(repo, swap, whileLocked);
}

/** The files that the user has already made what they will be. Only the index has to follow. */
const anticipated = (states: readonly PathState[]) =>
  states.filter(({ index, disk }) => index === "before" && disk === "after");

async function follow(repo: Repository, { from, to }: Move, states: readonly PathState[]): Promise<void> {
  const done = states.filter(({ disk }) => disk === "after");
  const start = done.length > 0 ? await treeWith(repo, from, done) : from;
  await stage(repo, anticipated(states), "after");
  // Without a refresh, a file that was only touched counts as edited.
  await patiently(async () => {
    const refresh = await repo.tryGit(["update-index", "--refresh"]);
    // Status 1 only says that some file is edited.
    if (refresh.code > 1) throw gitFailure("update-index", refresh);
    await repo.git(["read-tree", "-m", "-u", start, to]);
  });
}

/** `commit`'s tree with some of the changes made. Starting from it, git leaves those paths out of the checkout. */
const treeWith = (repo: Repository, commit: string, changes: readonly PathState[]) =>
  withScratchIndex(repo, async (scratch) => {
    await scratch.git(["read-tree", commit]);
    await stage(scratch, changes, "after");
    return scratch.git(["write-tree"]);
  });

/** Undoes what git wrote before it failed (a full disk, a broken filter, an edit in the last instant), and says why. */
async function turnBack(
  repo: Repository,
  checkout: Checkout,
  move: Move,
  earlier: readonly PathState[],
  error: Error & { fix?: string },
): Promise<Obstacle> {
  const untouched = new Set(earlier.filter(({ disk }) => disk === "before").map(({ path }) => path));
  const states = (await survey(repo, checkout, move)).filter(({ path }) => untouched.has(path));
  const { written } = await findTraces(repo, checkout.path, states);
  await eraseTraces(repo, checkout.path, { staged: anticipated(earlier), written });
  return (
    filesInTheWay(checkout.path, await survey(repo, checkout, move)) ?? {
      checkout: checkout.path,
      paths: [],
      reason: error.message.replace(/[\s\p{Cc}]+/gu, " "),
      fix: error.fix ?? "put that right, then try again",
    }
  );
}
