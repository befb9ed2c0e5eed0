import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, relative } from "node:path";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import type { Environment } from "../processes/process-tree.js";
import { canWrite, grantsOf, isWithin, realPath, type Sandbox } from "../sandbox/sandbox.js";

/**
 * The environment with each path in the main checkout moved to `dir`. With `main`, the owner's path stays in use where
 * `dir` lacks it, under that name for the main checkout, since an agent or a package manager may live there.
 */
export function movedVariables(env: Environment, root: string, dir: string, main?: string): Environment {
  const move = (name: string, path: string): string[] => {
    const real = isAbsolute(path) && !isWithin(path, root) ? realPath(path) : path;
    if (!isWithin(real, root) || name.startsWith("FLYWHEEL_")) return [path];
    const [own, owners] = [join(dir, relative(root, real)), main && join(main, relative(root, real))];
    if (!owners) return [own];
    return name === "PATH" ? [own, owners] : [existsSync(own) ? own : owners];
  };
  const moved = Object.entries(env).map(([name, value]) => [
    name,
    value
      ?.split(delimiter)
      .flatMap((part) => move(name, part))
      .join(delimiter),
  ]);
  return Object.fromEntries(moved);
}

const OUTPUT_NAME = /(^|_)(BUILD|TARGET|OUT|OUTPUT|DIST)_?(DIR|FOLDER|PATH|ROOT)$/;

/** The variables that would have all cells build into one folder. */
export function sharedOutputs(env: Environment, root: string, cell: string, sandbox: Sandbox | undefined): string[] {
  const isShared = (path = "") =>
    isAbsolute(path) && !isWithin(path, root) && (!sandbox || canWrite(grantsOf(sandbox, cell), path));
  return [
    ...ECOSYSTEMS.flatMap(({ outputs }) => outputs?.(env, env.HOME || homedir(), root) ?? []),
    ...Object.keys(env).filter((name) => OUTPUT_NAME.test(name) && isShared(env[name])),
  ];
}
