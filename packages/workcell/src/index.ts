export type { State } from "./cells/carry.js";
export { type Cell, type Cells, type ClaimRequest, type GaugeCell, openCells } from "./cells/cells.js";
export type { CellSnapshotRequest } from "./cells/checkout.js";
export { cellEnvironment } from "./cells/environment.js";
export type { Step } from "./cells/run-step.js";
export { type Recipe, type SetUpRequest, setUpCell } from "./cells/set-up.js";
export { WorkcellError, type WorkcellErrorCode } from "./error.js";
export { commitTree, type NewCommit, type Stamps } from "./git/commit-tree.js";
export { readObject, treeOf } from "./git/objects.js";
export {
  branchTip,
  createBranch,
  currentBranch,
  defaultBranch,
  deleteRefs,
  isAncestor,
  resolveCommit,
} from "./git/refs.js";
export { openRepository, type Repository, requireGitVersion } from "./git/repository.js";
export { type GitOptions, type GitResult, joinNul, splitNul } from "./git/run-git.js";
export { type Snapshot, type SnapshotRequest, snapshot } from "./git/snapshot.js";
export { changedPaths, listFiles, treeWithout, uncommittedPaths } from "./git/trees.js";
export { isLocked, type Lock, tryLock, waitForLock, withLock } from "./locks.js";
export { type Exit, exitStatus } from "./processes/exit.js";
export type { Environment, SpawnRequest } from "./processes/process-tree.js";
export { runShell, type ShellRequest, type ShellResult } from "./processes/run-shell.js";
export { type Supervised, spawnSupervised } from "./processes/spawn-supervised.js";
export { probeSandbox, type SandboxProbe } from "./sandbox/probe.js";
export type { Network, Sandbox } from "./sandbox/sandbox.js";
