import type { Lockfile } from "./ecosystem.js";

/** Of a folder's lockfiles, that of the package manager that the project names, or else the first. */
export const chooseLockfile = (present: readonly Lockfile[], named: string | undefined): Lockfile | undefined =>
  present.find(({ program }) => program === named) ?? present[0];
