import { type Adapter, builtInAdapters } from "@flywheel-factory/adapters";
import { withStandIns } from "@flywheel-factory/controller";
import { openRepository } from "@flywheel-factory/workcell";
import { packageRoot } from "../package-root.js";
import { findPlugins, readManifest, type Source } from "./find.js";
import type { Entry, Failure } from "./load.js";

/** Every adapter that can be had in one place. */
export interface Catalogue {
  readonly entries: readonly Entry[];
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

/** The built-in adapters, then each plugin's. A name belongs to the first that has it. */
export async function loadCatalogue(sources: readonly Source[], root?: string): Promise<Catalogue> {
  const version = String(readManifest(packageRoot).version);
  const entries: Entry[] = builtInAdapters.map((adapter) => ({ adapter, origin: "built-in", version }));
  const failed: Failure[] = [];
  for (const source of sources) {
    const loaded = await (await import("./load.js")).loadPlugin(source, entries);
    if ("adapter" in loaded) entries.push(loaded);
    else failed.push(loaded);
  }
  const adapters = entries.map(({ adapter }) => adapter);
  return { entries, failed, adapters: withStandIns(adapters, failed, root) };
}

export async function catalogueOf(dir: string): Promise<Catalogue> {
  const root = await rootOf(dir);
  return loadCatalogue(findPlugins(root), root);
}
