import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";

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
  /** Files, folders and sockets that cannot be read or reached. A path in the lists above still can. */
  readonly hidden?: readonly string[];
  /** Without it, the network is open. */
  readonly network?: Network;
  /**
   * Settings files that are shown without the secrets in them.
   * @internal
   */
  readonly redacted?: readonly string[];
  /**
   * What to show in place of some of the machine's paths. Seatbelt cannot.
   * @internal
   */
  readonly standIns?: readonly StandIn[];
  /**
   * A folder that the command knows by its stand-in's path, if it starts in there.
   * @internal
   */
  readonly moved?: { readonly from: string; readonly to: string };
}

/** All that a process tree may connect to, beyond the servers that it starts. */
export interface Network {
  /** Each is a name, an address or `*.example.com`, with or without a port. */
  readonly hosts: readonly string[];
  onRefused?(host: string): void;
}

/** What a process finds at a real path: another file or folder, an empty one, one that it can fill and then loses, or a link. */
export type StandIn = { readonly at: string } & (
  | { readonly kind: "mount"; readonly from: string; readonly writable: boolean }
  | { readonly kind: "empty" | "scratch" }
  | { readonly kind: "link"; readonly to: string }
);

/** Whether a path, and all under it, can be written. */
export interface Grant {
  readonly path: string;
  readonly writable: boolean;
}

/** For real paths. */
export const isWithin = (path: string, folder: string): boolean =>
  folder === sep || `${path}${sep}`.startsWith(`${folder}${sep}`);

/** An absolute path with its links resolved, as far as it exists. */
export const realPath = (path: string): string =>
  existsSync(path) ? realpathSync.native(path) : join(realPath(dirname(path)), basename(path));

/** The path at which a command in the sandbox sees its working folder. */
export const seenAt = (cwd: string, { moved }: Pick<Sandbox, "moved"> = {}): string =>
  moved && isWithin(cwd, moved.from) ? join(moved.to, relative(moved.from, cwd)) : cwd;

/** The sandbox as real paths, in an order in which a later grant overrides an earlier one. */
export function grantsOf({ writable, readOnly = [], readOnlyCwd }: Sandbox, cwd: string): Grant[] {
  const grants = new Map<string, boolean>();
  const grant = (path: string, mayWrite: boolean) =>
    existsSync(path) && grants.set(realpathSync.native(path), mayWrite);
  for (const path of readOnly) grant(path, false);
  grant(join(cwd, ".git"), false);
  grant(cwd, !readOnlyCwd);
  for (const path of writable) grant(path, true);
  return [...grants].map(([path, writable]) => ({ path, writable })).sort(byDepth);
}

export const byDepth = (a: Pick<Grant, "path">, b: Pick<Grant, "path">): number => a.path.length - b.path.length;

const allows = (grants: readonly Grant[], real: string) =>
  grants.findLast((grant) => isWithin(real, grant.path))?.writable ?? false;

/** The writable folders on the way to what is read-only. Renaming one would take that away, and free its path. */
export function waysToReadOnly(grants: readonly Grant[]): string[] {
  const above = new Set<string>();
  for (const { path } of grants.filter(({ writable }) => !writable)) {
    for (let folder = dirname(path); folder !== sep; folder = dirname(folder)) above.add(folder);
  }
  return [...above].filter((folder) => allows(grants, folder) && !grants.some(({ path }) => path === folder));
}

/** Whether these grants let `path`, which exists, be written. */
export function canWrite(grants: readonly Grant[], path: string): boolean {
  return existsSync(path) && allows(grants, realpathSync.native(path));
}
