// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.
export { withLock } from "@flywheel-factory/workcell";
export { durationMs } from "./config/schema.js";
export { confine } from "./confinement/confine.js";
export { requireOutside } from "./confinement/door.js";
export { configuredPaths, sandboxWarning } from "./confinement/sandbox.js";
export { layoutOf, stateHome } from "./layout.js";
export { liveUnits } from "./live-units.js";
export * from "./plugins/index.js";
export { replaceFile } from "./replace-file.js";
export { mask } from "./secrets.js";
export { parseLogEntries } from "./stations/log/entry.js";
export { readUserFile } from "./user-file.js";
export { auditPolicy } from "./views/audit-policy.js";
export { withBlock } from "./views/marked-block.js";
