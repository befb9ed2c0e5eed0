// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { isImported } from "./events/entry.js";
export { type Usage, usageIn } from "./events/usage.js";
export type { Audits } from "./floor/audits.js";
export { AUDIT_WINDOW, auditOfMaker, isSameMaker, nonconformanceOf, passedCommit } from "./floor/audits.js";
export type { Decision } from "./floor/direction.js";
export type { BaseCheck } from "./floor/floor.js";
export { freezeOf } from "./floor/floor.js";
export { dismissalIn, learningIn, numbered } from "./floor/learning.js";
export type { Recurrence } from "./floor/learning-failures.js";
export type { Lesson } from "./floor/learnings.js";
export { rankOf } from "./floor/learnings.js";
export { statsByModel } from "./floor/model-stats.js";
export { describeObjections, objectionsTo } from "./floor/objections.js";
export { isStep, unmeasurable } from "./floor/readings.js";
export { blockingFindings, isBlocking, missingReviews } from "./floor/review.js";
export { reworkOf } from "./floor/rework.js";
export { sumOf } from "./floor/scores.js";
export type { Review } from "./floor/thread.js";
export { awaitsApproval, hasUntold, isFault, wasCutShort } from "./floor/unit.js";
export { FORMAT, isGoLedger } from "./format.js";
export { auditHold, auditorsInterest, firstArticleGap, makerHold, showMaker } from "./rules/audit.js";
export { importedHold } from "./rules/imported.js";
