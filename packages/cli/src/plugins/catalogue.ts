import { type Adapter, builtInAdapters } from "@flywheel-factory/adapters";
import { withStandIns } from "@flywheel-factory/controller";
import { builtInForges } from "@flywheel-factory/forge";
import { openRepository } from "@flywheel-factory/workcell";
import { packageRoot } from "../package-root.js";
import { findPlugins, isForgePlugin, readManifest, type Source } from "./find.js";
import type { Entry, Failure, ForgeEntry, Taken } from "./load.js";

/** Every adapter and forge that can be had in one place. */
export interface Catalogue extends Taken {
  readonly failed: readonly Failure[];
  /** What to give a factory: the entries' adapters, and stand-ins for those that failed. */
  readonly adapters: readonly Adapter[];
}

/** The main checkout, also from a cell. Outside a repository there are still the user's plugins. */
export const rootOf = (dir: string): Promise<string | undefined> =>
  openRepository(dir).then(
    ({ root }) => root,
    () => undefined,
  );

/** The built-in ones, then each plugin's. A name belongs to the first that has it. */
export async function loadCatalogue(sources: readonly Source[], root?: string): Promise<Catalogue> {
  const version = String(readManifest(packageRoot).version);
  const entries: Entry[] = builtInAdapters.map((adapter) => ({ adapter, origin: "built-in", version }));
  const forges: ForgeEntry[] = builtInForges.map((forge) => ({ forge, origin: "built-in", version }));
  const failed: Failure[] = [];
  for (const source of sources) {
    const loaded = await (await import("./load.js")).loadPlugin(source, { entries, forges });
    if ("adapter" in loaded) entries.push(loaded);
    else if ("forge" in loaded) forges.push(loaded);
    else failed.push(loaded);
  }
  const adapters = entries.map(({ adapter }) => adapter);
  const missing = failed.filter((failure) => !isForgePlugin(failure));
  return { entries, forges, failed, adapters: withStandIns(adapters, missing, root) };
}

export async function catalogueOf(dir: string): Promise<Catalogue> {
  const root = await rootOf(dir);
  return loadCatalogue(findPlugins(root), root);
}
