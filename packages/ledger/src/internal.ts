// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { costOf, statsByModel } from "./floor/accounts.js";
export { AUDIT_WINDOW, type Audits, auditOfMaker, isSameMaker, nonconformanceOf } from "./floor/audits.js";
export type { Decision } from "./floor/direction.js";
export { dismissalIn, learningIn, numbered } from "./floor/learning.js";
export type { Recurrence } from "./floor/learning-failures.js";
export { type Lesson, rankOf } from "./floor/learnings.js";
export { isLint } from "./floor/readings.js";
export { reworkOf } from "./floor/rework.js";
export { sumOf, workersScores } from "./floor/scores.js";
export { FORMAT } from "./format.js";
export { groupBy } from "./group-by.js";
export { auditorsInterest, firstArticleGap, showMaker } from "./rules/audit.js";
export { judge } from "./rules/judge.js";
