// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export type { GateRun } from "./gate.js";
export { runGates } from "./gates.js";
export { hashFile } from "./hash-file.js";
export { measureInPlace } from "./measure.js";
export { steadyVariables } from "./running/environment.js";
export { takeTurn, wantsQuiet } from "./running/turn.js";
export { isYardstick } from "./yardsticks/yardsticks.js";
