// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { type Check, logOf, protectingChecks, readChecks, usualChecks } from "./ship/checks.js";
export { followRemote } from "./ship/follow.js";
export { type GitHub, type GitHubOptions, openGitHub } from "./ship/github.js";
export { inertBlock, inertLine } from "./ship/inert.js";
export { joinTip } from "./ship/join.js";
export { type Expectation, type Judgement, judgeChecks } from "./ship/judge-checks.js";
export {
  type Description,
  describePull,
  type MergeMethod,
  mergePull,
  type Pull,
  pullsFrom,
  putPull,
  type Route,
  readPull,
  setDraft,
} from "./ship/pulls.js";
export { openRemote, type Remote } from "./ship/remote.js";
export { lookAt, type Offer, type Upset, watchChecks } from "./ship/watch.js";
export { inNeedsOrder } from "./stack.js";
