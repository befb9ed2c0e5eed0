// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { type Change, readChange } from "./change.js";
export { CHECK_NAMES, type CheckFinding, runChecks } from "./checks/checks.js";
export type { GateRun } from "./gate.js";
export { runGates } from "./gates.js";
export { hashFile } from "./hash-file.js";
export { changesNoBehaviour } from "./hollow/changed-functions.js";
export { findInert } from "./hollow/inert.js";
export { wantsNewNames } from "./hollow/new-names.js";
export type { Trial } from "./hollow/trial.js";
export { tryGates } from "./hollow/try-gates.js";
export { measureInPlace } from "./measure.js";
export { steadyVariables } from "./running/environment.js";
export { takeTurn, wantsQuiet } from "./running/turn.js";
export { addedSecrets, describeLeak, secretsInHistory } from "./secrets/added.js";
export { isYardstick, yardsticksIn } from "./yardsticks/yardsticks.js";
