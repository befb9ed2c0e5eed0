import { lstatSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Repository } from "../git/repository.js";
import { splitNul } from "../git/run-git.js";
import { isWithin } from "../sandbox/sandbox.js";
import type { Slot } from "./slots.js";

/**
 * A second name for the main checkout. In a gate's sandbox its own path shows the snapshot, so whatever a cell needs of
 * the real one is reached through this.
 */
export function mainAlias(repo: Repository, { mainLink }: Pick<Slot, "mainLink">): string {
  if (lstatSync(mainLink, { throwIfNoEntry: false })) return mainLink;
  mkdirSync(dirname(mainLink), { recursive: true });
  try {
    symlinkSync(repo.root, mainLink);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  return mainLink;
}

/** The name by which a cell reaches a real path. */
export const reachable = (repo: Repository, slot: Slot, path: string): string =>
  isWithin(path, repo.root) ? join(mainAlias(repo, slot), relative(repo.root, path)) : path;

const listings = new Map<string, { readonly stamp: string; readonly files: Promise<readonly string[]> }>();

/** The files that the main checkout tracks. Every set-up asks, so git is asked again only when its index has changed. */
export function trackedInMain(repo: Repository): Promise<readonly string[]> {
  const index = statSync(join(repo.commonDir, "index"), { bigint: true, throwIfNoEntry: false });
  const stamp = `${index?.ino} ${index?.ctimeNs}`;
  const known = listings.get(repo.root);
  if (known?.stamp === stamp) return known.files;
  const files = repo.git(["ls-files", "-z"]).then(splitNul);
  listings.set(repo.root, { stamp, files });
  files.catch(() => listings.delete(repo.root));
  return files;
}

/** Whether a real path is one of those files, or a folder that holds one. */
export function isTrackedInMain({ root }: Repository, files: readonly string[], path: string): boolean {
  if (!isWithin(path, root)) return false;
  const name = relative(root, path);
  return name === "" || files.some((file) => file === name || file.startsWith(`${name}/`));
}
