import { posix } from "node:path";
import type { Header } from "@flywheel-factory/ledger";
import type { Recipe, State } from "@flywheel-factory/workcell";
import type { Config } from "../../config/schema.js";

type Settings = Pick<Config, "worktree" | "gates"> & Partial<Pick<Config, "integration">>;

/** How a unit's cells are set up, for the config's commands and `more`. With no header, it is what every cell gets. */
export function recipeFor(
  { worktree, gates, integration }: Settings,
  header: Partial<Header> = {},
  more: readonly string[] = [],
): Recipe {
  const carried = worktree.carry.map((path) => posix.normalize(path).replace(/\/$/, ""));
  const wayOf = (path: string): State["way"] => {
    if (header.NeedsStateLink?.includes(path)) return "link";
    if (header.NeedsStateCopy?.includes(path)) return "copy";
    return posix.basename(path) === "node_modules" ? "install" : "copy";
  };
  const paths = [...new Set([...carried, ...(header.NeedsState ?? [])])];
  const commands = [gates.prepare ?? [], gates.lint, integration?.gates ?? [], more].flat();
  return { state: paths.map((path) => ({ path, way: wayOf(path) })), script: worktree.setup, commands };
}

/** The same for its worker, who will run the unit's gates too. */
export const workerRecipeFor = (config: Settings, header: Header): Recipe => recipeFor(config, header, header.Gates);
