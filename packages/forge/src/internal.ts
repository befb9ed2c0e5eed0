// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { inertBlock, inertLine, inertQuote } from "./inert.js";
export { type Expectation, type Judgement, judgeChecks } from "./judge-checks.js";
export { locateTyped } from "./locate.js";
export { usualChecks } from "./usual-checks.js";
