import { existsSync, lstatSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { ECOSYSTEMS, type Ecosystem } from "@flywheel-factory/ecosystems";
import type { Environment } from "../processes/process-tree.js";
import { isWithin, realPath } from "../sandbox/sandbox.js";

/** The paths, from a checkout's root, at which an ecosystem may keep dependencies for these project folders. */
export function dependencyPaths(
  { dependencies }: Ecosystem,
  folders: readonly string[],
  root: string,
  env: Environment,
) {
  const inUse = (dependencies?.borrowedThrough ?? []).flatMap((name) => {
    const path = env[name] && realPath(env[name]);
    return path && path !== root && isWithin(path, root) ? relative(root, path) : [];
  });
  const usual = folders.flatMap((folder) => dependencies?.folders.map((name) => posix.join(folder, name)) ?? []);
  return [...new Set([...usual, ...inUse])];
}

/** The owner's dependency folders that a cell may use, since it has none of its own in their place. */
export function borrowable(root: string, cell: string, folders: readonly string[], env: Environment): string[] {
  const isInCell = (path: string) => lstatSync(join(cell, path), { throwIfNoEntry: false }) !== undefined;
  return ECOSYSTEMS.filter(({ dependencies }) => dependencies?.borrowedThrough)
    .flatMap((ecosystem) => dependencyPaths(ecosystem, folders, root, env))
    .filter((path) => existsSync(join(root, path, "bin")) && !isInCell(path));
}
