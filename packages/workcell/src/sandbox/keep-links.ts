import { existsSync, lstatSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { canWrite, type Grant } from "./sandbox.js";

const targetOf = (path: string) =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : undefined;

/**
 * No mount can protect a link, so in a writable folder it could be replaced, though what it leads to is read-only.
 * Notes such links, and returns what puts them back.
 */
export function keepLinks(readOnly: readonly string[], grants: readonly Grant[]): () => void {
  const links = readOnly.filter(existsSync).flatMap((path) => {
    const target = targetOf(path);
    return target && canWrite(grants, dirname(path)) ? { path, target } : [];
  });
  return () => {
    for (const { path, target } of links.filter((link) => targetOf(link.path) !== link.target)) {
      rmSync(path, { recursive: true, force: true });
      symlinkSync(target, path);
    }
  };
}
