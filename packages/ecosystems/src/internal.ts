// What flywheel's other packages need of this one. It is no part of the public API, and any release may change it.

export { chooseLockfile } from "./choose-lockfile.js";
export type { Copy, Ecosystem, Lockfile, Variables } from "./ecosystem.js";
export { ECOSYSTEMS, LOCKFILES, MANIFESTS } from "./ecosystems.js";
export { findStacks, type PlacedStack } from "./find-stacks.js";
export { javascript } from "./javascript/javascript.js";
export { SCRIPT_EXTENSIONS } from "./javascript/tests.js";
export type { KeyPath, Language, Tool } from "./language.js";
export type { Project, Stack } from "./project.js";
export { ATTRIBUTES, blankRust } from "./rust/tests.js";
export { closing } from "./scan.js";
