// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.
export { hashFile } from "./hash-file.js";
export { steadyVariables } from "./running/environment.js";
export { takeTurn, wantsQuiet } from "./running/turn.js";
