import { orNothing } from "@flywheel-factory/text";
import * as z from "zod";
import { layoutOf } from "../../basics/layout.js";
import { readRawConfig } from "../../config/load.js";
import { workerSchema } from "../../config/schema.js";

/** A worker as the config's file has it. */
export interface ListedWorker {
  readonly adapter: string;
  readonly model?: string;
  /** The keys that flywheel itself does not read. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** The workers of a config that may be missing or wrong, which is for `loadConfig` to report. */
export function listedWorkers(root: string): ListedWorker[] {
  const { config } = layoutOf(root);
  const worker = z.looseObject({ adapter: z.string(), model: z.string().optional() });
  const listing = z.object({ workers: z.array(worker) });
  const workers = orNothing(() => listing.parse(readRawConfig(config)).workers) ?? [];
  return workers.map((entry) => ({
    adapter: entry.adapter,
    model: entry.model,
    options: Object.fromEntries(Object.entries(entry).filter(([key]) => !Object.hasOwn(workerSchema.shape, key))),
  }));
}
