import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import type { Environment } from "../processes/process-tree.js";

/** Each tool's caches, where its variables or its defaults put them. */
const cachesByTool = (env: Environment, home: string) => [
  ...ECOSYSTEMS.flatMap(({ caches }) => Object.entries(caches(env, home))),
  ["dotnet", [env.NUGET_PACKAGES || join(home, ".nuget/packages")]] as const,
];

/** The package and build caches: those that exist, and those that a tool on PATH would make. */
export function cachePaths(env: Environment): string[] {
  const { HOME = homedir(), PATH = "", XDG_CACHE_HOME } = env;
  const isInstalled = (tool: string) => PATH.split(delimiter).some((folder) => existsSync(join(folder, tool)));
  const own = cachesByTool(env, HOME).flatMap(([tool, paths]) =>
    paths.flatMap((path) => (path && (existsSync(path) || isInstalled(tool)) ? path : [])),
  );
  const shared = [XDG_CACHE_HOME || join(HOME, ".cache")];
  if (process.platform === "darwin") shared.push(join(HOME, "Library/Caches"));
  return [...shared, ...own].filter((path) => isAbsolute(path));
}

/** The lock files of those caches, where their folders exist. */
export function cacheLocks(env: Environment): string[] {
  const locks = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.cacheLocks?.(env, env.HOME ?? homedir()) ?? []);
  return locks.filter((path) => existsSync(dirname(path)));
}
