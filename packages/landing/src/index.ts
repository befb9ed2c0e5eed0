export { type Bisection, bisect } from "./bisect.js";
export { buildCandidate, type Candidate, type CandidateRequest } from "./candidate.js";
export type { Move, Obstacle } from "./move.js";
export { type MoveResult, moveBranch } from "./move-branch.js";
export { findObstacle } from "./obstacles.js";
export { recoverMove } from "./recover-move.js";
export { buildStack, type Change, type Layer, type Stack } from "./stack.js";
