import type { Lockfile } from "./ecosystem.js";
import type { Project } from "./project.js";

/** Of a folder's lockfiles, that of the package manager that it names, or else of one that is installed. */
export function chooseLockfile(present: readonly Lockfile[], { isOnPath }: Project, named?: string) {
  return (
    present.find(({ program }) => program === named) ?? present.find(({ program }) => isOnPath(program)) ?? present[0]
  );
}
