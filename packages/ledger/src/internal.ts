// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.
export { type Usage, usageIn } from "./events/usage.js";
export { AUDIT_WINDOW, auditOfMaker, isSameMaker, nonconformanceOf, passedCommit } from "./floor/audits.js";
export { freezeOf } from "./floor/floor.js";
export { dismissalIn, learningIn, numbered } from "./floor/learning.js";
export { rankOf } from "./floor/learnings.js";
export { statsByModel } from "./floor/model-stats.js";
export { describeObjections, objectionsTo } from "./floor/objections.js";
export { unmeasurable } from "./floor/readings.js";
export { blockingFindings, isBlocking, missingReviews } from "./floor/review.js";
export { reworkOf } from "./floor/rework.js";
export { sumOf } from "./floor/scores.js";
export { awaitsApproval, hasUntold, isFault, wasCutShort } from "./floor/unit.js";
export { FORMAT, isGoLedger } from "./format.js";
export { auditHold, auditorsInterest, firstArticleGap, makerHold, showMaker } from "./rules/audit.js";
export { importedHold } from "./rules/imported.js";
