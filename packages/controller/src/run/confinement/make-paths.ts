import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";

// A sandbox can open or protect only what exists.

/** A missing path that is to be writable is made as a folder. A name with an extension is taken for a file. */
export const isMadeOnDemand = (path: string): boolean => !extname(path);

function make(path: string, isFolder: boolean): void {
  try {
    if (existsSync(path)) return;
    mkdirSync(isFolder ? path : dirname(path), { recursive: true });
    if (!isFolder) writeFileSync(path, path.endsWith(".json") ? "{}\n" : "", { flag: "wx", mode: 0o600 });
  } catch {
    // What we cannot make here, nothing could have made without a sandbox either.
  }
}

export function makeFolders(paths: readonly string[]): void {
  for (const path of paths.filter(isMadeOnDemand)) make(path, true);
}

/** Makes each missing one empty: a folder if its path ends in a slash, and otherwise a file. */
export function makeEmpty(paths: readonly string[]): void {
  for (const path of paths) make(path, path.endsWith("/"));
}
