// What a node or a benchmark needs to confine and measure as the controller does. It is no part of the public API, and any release may change it.
export { carriedSecrets } from "./record/secrets/carried.js";
export { type Mask, maskOf } from "./record/secrets/mask.js";
export { type Disks, lowDisk, runWhileRoom, whileRoom } from "./run/cells/disk.js";
export { confine, confineSetUp } from "./run/confinement/confine.js";
export { configuredPaths, type Machine, sandboxWarning } from "./run/confinement/sandbox.js";
export { termsIn } from "./run/confinement/terms.js";
export { openContext } from "./run/open-context.js";
export { hire, priceOf, timeoutsOf } from "./run/staff.js";
export { findUnsaved, stampGivens } from "./run/unsaved/find.js";
export { MOST_KEPT_BYTES } from "./run/unsaved/keep.js";
