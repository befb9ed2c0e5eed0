// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { followRemote } from "./ship/follow.js";
export { joinTip } from "./ship/join.js";
export { openRemote, type Remote } from "./ship/remote.js";
export { inNeedsOrder } from "./stack.js";
