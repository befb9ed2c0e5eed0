// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.
export { describeObjections } from "@flywheel-factory/ledger/internal";
export { plural, short, showSpend } from "./text.js";
