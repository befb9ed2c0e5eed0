// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.
export { findCellsHome } from "./cells/follow-move.js";
export { viewInPlace } from "./cells/in-place.js";
export { keepFiles } from "./cells/keep-files.js";
export { readLooseFiles, writeLooseFiles } from "./cells/loose-files.js";
export { trackedInMain } from "./cells/main-checkout.js";
export { withOwnGit } from "./cells/own-git.js";
export { runStep } from "./cells/run-step.js";
export { type ReadyCell, readyCell } from "./cells/set-up.js";
export { mainLinkIn, slotOfCell } from "./cells/slots.js";
export { fillSubmodules } from "./cells/submodules.js";
export { toolchainOf } from "./cells/toolchain.js";
export { viewOf } from "./cells/view.js";
export { commitTree, type NewCommit, type Stamps } from "./git/commit-tree.js";
export { conflictMarkers } from "./git/conflict-markers.js";
export { mergeDisjoint } from "./git/merge-disjoint.js";
export { type Missed, missedFiles } from "./git/missed-files.js";
export { readObject, treeOf } from "./git/objects.js";
export { updateRefs } from "./git/own-refs.js";
export { createBranch, currentBranch, defaultBranch, deleteRefs, isAncestor } from "./git/refs.js";
export { remembering } from "./git/remember.js";
export { requireGitVersion, withGitOptions } from "./git/repository.js";
export { gitFailure, joinNul, splitNul } from "./git/run-git.js";
export { withScratchIndex } from "./git/scratch-index.js";
export { type RefSwap, swapRef } from "./git/swap-ref.js";
export {
  type Change,
  changedPaths,
  diffTrees,
  type Entry,
  listFiles,
  toEntry,
  treeWithout,
  uncommittedPaths,
} from "./git/trees.js";
export { gitDirOf, readGitFile, registeredWorktrees, type Worktree, worktreeOn } from "./git/worktrees.js";
export { isLocked, tryLock, waitForLock } from "./locks.js";
export { exitStatus } from "./processes/exit.js";
export { type CappedLog, headAndTail } from "./processes/head-and-tail.js";
export { cacheLocks, cachePaths } from "./sandbox/caches.js";
export { notingRefusals } from "./sandbox/network.js";
export { canWrite, grantsOf, isWithin, realPath, seenAt } from "./sandbox/sandbox.js";
export { statOf } from "./stat-of.js";
