import { FactoryError } from "../basics/error.js";
import { choices } from "./check.js";
import type { Config, Worker } from "./schema.js";

/** The named worker, or else the first. */
export function requireWorker({ workers }: Config, name: string | undefined): Worker {
  const worker = name === undefined ? workers[0] : workers.find((each) => each.name === name);
  if (worker) return worker;
  const names = workers.map((each) => each.name);
  throw new FactoryError("config", `the config has no worker named "${name}"`, choices(name ?? "", names));
}

/** A worker, and the model that it runs. */
export interface Seat {
  readonly worker: Worker;
  readonly model: string | undefined;
}

/** Who may stand in for a worker, in order. */
export const approvedFallbacks = (config: Config, { name, fallbacks }: Worker): Seat[] =>
  fallbacks
    .filter(({ approved }) => approved)
    .map((fallback) => {
      const worker = requireWorker(config, fallback.worker ?? name);
      return { worker, model: fallback.model ?? worker.model };
    });
