import { type AgentRun, type RunAgentOptions, runAgent } from "@flywheel-factory/agents";
import { measure } from "@flywheel-factory/gauges";
import type { Environment, Recipe, Repository } from "@flywheel-factory/workcell";
import { FactoryError } from "../basics/error.js";
import type { Config } from "../config/schema.js";

/** An agent's run. When it ends, `dir` must hold the files as a worker left them. */
export interface AgentTask extends RunAgentOptions {
  /** How to make a cell like `dir` elsewhere. Absent when `dir` is someone's own checkout. */
  readonly cell?: {
    readonly recipe?: Recipe;
    /** The number of the cell at `dir`, if it is a worker's. */
    readonly slot?: number;
    /** What the worker owns. Those of its files that no snapshot takes must come back as well. */
    readonly owns?: readonly string[];
    /** Such files that `dir` holds already, from an earlier attempt. */
    readonly unsaved?: readonly string[];
  };
}

/** What runs an attempt or a measurement. */
export interface Executor {
  runAgent(task: AgentTask): Promise<AgentRun>;
  readonly measure: typeof measure;
}

/** What an executor on other machines is told of the factory. */
export interface Site {
  readonly repo: Repository;
  readonly config: Config;
  readonly env: Environment;
  /** The units whose sessions may yet be resumed. */
  resumable(): string[];
}

/** Makes the executor for other machines. It is called when the first job comes. */
export type OpenRemote = (site: Site) => Executor | Promise<Executor>;

const noRemote: OpenRemote = () => {
  const fix = "give openFactory the option remote: remoteExecutor, from @flywheel-factory/remote";
  throw new FactoryError("config", "remote.url is set, and this program cannot reach other machines", fix);
};

/** This machine or, if the config has a `remote.url`, what `openRemote` gives when the first job comes. */
export function executorOf(siteOf: () => Site, openRemote = noRemote): Executor {
  let remote: ReturnType<OpenRemote> | undefined;
  const chosen = async (): Promise<Executor> => {
    const site = siteOf();
    if (!site.config.remote.url) return { runAgent, measure };
    remote ??= openRemote(site);
    return remote;
  };
  return {
    runAgent: async (task) => (task.cell ? (await chosen()).runAgent(task) : runAgent(task)),
    measure: async (measurement) => (await chosen()).measure(measurement),
  };
}
