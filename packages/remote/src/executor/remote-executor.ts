import type { Executor, Site } from "@flywheel-factory/controller";
import { measureOnNode } from "./measure.js";
import { lendPool } from "./pool.js";
import { runAgentOnNode } from "./run-agent.js";

const REPEAT_AFTER_MS = 60_000;

/** Whom the executor keeps informed. */
export interface RemoteOptions {
  /** Told of a node that is lost, and of what the jobs are waiting for. */
  onNotice?(line: string): void;
}

/** An executor that gives each job to a node of the pool that the site's config names. */
export function remoteExecutor(site: Site, { onNotice }: RemoteOptions = {}): Executor {
  // Every job notices the same outage, at every look.
  const saidAt = new Map<string, number>();
  const withPool = lendPool(site, (line) => {
    if (performance.now() - (saidAt.get(line) ?? Number.NEGATIVE_INFINITY) < REPEAT_AFTER_MS) return;
    saidAt.set(line, performance.now());
    onNotice?.(line);
  });
  return {
    runAgent: (task) => runAgentOnNode(withPool, task),
    measure: (measurement) => withPool((pool) => measureOnNode(pool, measurement)),
  };
}
