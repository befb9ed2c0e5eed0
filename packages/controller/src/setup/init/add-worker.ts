import type { Adapter } from "@flywheel-factory/adapters";
import { readRawConfig } from "../../config/load.js";
import type { Config } from "../../config/schema.js";
import { settingsAt } from "../../config/settings.js";
import type { LocalWorker } from "./local-worker.js";

/** Puts the local worker in a valid config: after the others or, if it is there already, over the keys that it had. */
export function addWorker(file: string, adapters: readonly Adapter[], { worker, prices }: LocalWorker): void {
  const settings = settingsAt(file, adapters);
  settings.validate();
  // As written, so that no default is spelt out.
  const written = readRawConfig(file) as Pick<Config, "workers"> & Partial<Config>;
  const isIt = ({ name }: { name: string }) => name === worker.name;
  const workers = written.workers.some(isIt)
    ? written.workers.map((each) => (isIt(each) ? { ...each, ...worker } : each))
    : [...written.workers, worker];
  settings.set("workers", JSON.stringify(workers));
  settings.set("prices", JSON.stringify({ ...prices, ...written.prices }));
}
