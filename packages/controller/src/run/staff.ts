import { type Adapter, timeoutMs } from "@flywheel-factory/adapters";
import { FactoryError } from "../basics/error.js";
import { optionsOf } from "../config/check.js";
import type { Config, Worker } from "../config/schema.js";
import { requireWorker } from "../config/workers.js";
import type { Context } from "./context.js";

/** A worker from the config, with its adapter and the model that it will run. */
export interface Hire {
  readonly worker: Worker;
  readonly adapter: Adapter;
  readonly model: string | undefined;
  readonly options: Record<string, unknown>;
}

/** The named worker, or else the first. */
export function hire({ config, adapters }: Pick<Context, "config" | "adapters">, name?: string, model?: string): Hire {
  const worker = requireWorker(config, name);
  const adapter = adapters.find((each) => each.name === worker.adapter);
  if (!adapter) throw new FactoryError("config", `there is no adapter "${worker.adapter}"`, "flywheel adapters");
  return { worker, adapter, model: model || worker.model, options: optionsOf(worker, adapter) };
}

/** Throws unless the worker's agent could start. */
export async function requireAgent(
  { layout, env }: Pick<Context, "layout" | "env">,
  { worker, adapter, model, options }: Hire,
): Promise<void> {
  const probe = await adapter.probe({ model, options, root: layout.root, env });
  if (!probe.ok) throw new FactoryError("agent", `worker ${worker.name} cannot run: ${probe.problem}`, probe.fix);
}

/** What the watchdogs allow a worker. Some agents print nothing until their model has answered, so the start is no different. */
export const timeoutsOf = (worker: Worker, startTimeoutMs = timeoutMs(worker.stall_timeout)) => ({
  startTimeoutMs,
  stallTimeoutMs: timeoutMs(worker.stall_timeout),
  toolStallTimeoutMs: timeoutMs(worker.tool_stall_timeout),
  runTimeoutMs: timeoutMs(worker.run_timeout),
});

/** What the config says that a model's tokens cost. */
export const priceOf = ({ prices }: Config, model: string | undefined) =>
  model !== undefined && Object.hasOwn(prices, model) ? prices[model] : undefined;
