import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * Where a process tree may write, beyond its working folder and a private temporary one. Paths are absolute, and one
 * that does not exist is ignored. Where two overlap the deeper one decides, and `writable` wins a tie.
 */
export interface Sandbox {
  readonly writable: readonly string[];
  /** What must stay readable, and unwritable even inside a writable folder. */
  readonly readOnly?: readonly string[];
  /** Makes the working folder read-only too. Its `.git` always is. */
  readonly readOnlyCwd?: boolean;
}

/** Whether a path, and all under it, can be written. */
export interface Grant {
  readonly path: string;
  readonly writable: boolean;
}

/** For real paths. */
export const isWithin = (path: string, folder: string): boolean =>
  folder === sep || `${path}${sep}`.startsWith(`${folder}${sep}`);

/** The sandbox as real paths, in an order in which a later grant overrides an earlier one. */
export function grantsOf({ writable, readOnly = [], readOnlyCwd }: Sandbox, cwd: string): Grant[] {
  const grants = new Map<string, boolean>();
  const grant = (path: string, mayWrite: boolean) =>
    existsSync(path) && grants.set(realpathSync.native(path), mayWrite);
  for (const path of readOnly) grant(path, false);
  grant(join(cwd, ".git"), false);
  grant(cwd, !readOnlyCwd);
  for (const path of writable) grant(path, true);
  return [...grants].map(([path, writable]) => ({ path, writable })).sort((a, b) => a.path.length - b.path.length);
}

/** Whether these grants let `path`, which exists, be written. */
export function canWrite(grants: readonly Grant[], path: string): boolean {
  const real = existsSync(path) && realpathSync.native(path);
  return grants.findLast((grant) => real && isWithin(real, grant.path))?.writable ?? false;
}
