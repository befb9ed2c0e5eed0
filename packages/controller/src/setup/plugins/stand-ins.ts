import type { Adapter } from "@flywheel-factory/adapters";
import { listedWorkers } from "./listed-workers.js";

/** A plugin that gave no adapter. */
export interface FailedPlugin {
  /** Its adapter's name, or else the one that its package's name suggests. */
  readonly name: string;
  /** Whether `name` is the adapter's own word. */
  readonly named: boolean;
  readonly problem: string;
  readonly fix: string;
}

function standIn(name: string, keys: readonly string[], problem: string, fix: string): Adapter {
  return {
    name,
    apiVersion: 1,
    capabilities: { resume: false, liveUsage: false, cost: false, readOnly: false, schema: false },
    options: {
      shape: Object.fromEntries(keys.map((key) => [key, undefined])),
      safeParse: (data) => ({ success: true, data: Object(data) }),
    },
    statePaths: () => [],
    probe: async () => ({ ok: false, problem, fix }),
    async *run() {
      yield { kind: "end", reason: "start-failed", note: `${problem}; ${fix}` };
    },
  };
}

/**
 * Adds an adapter in place of each that failed to load. The config then stays valid, so other workers can work, and
 * a worker that needs the plugin is stopped by its probe, with the plugin's cause.
 */
export function withStandIns(adapters: readonly Adapter[], failed: readonly FailedPlugin[], root?: string): Adapter[] {
  const workers = root && failed.length > 0 ? listedWorkers(root) : [];
  const names = new Set([...failed.map(({ name }) => name), ...workers.map(({ adapter }) => adapter)]);
  for (const { name } of adapters) names.delete(name);

  const standIns = [...names].flatMap((name) => {
    const own = failed.filter((plugin) => plugin.name === name);
    const suspects = own.length > 0 ? own : failed.filter(({ named }) => !named);
    if (suspects.length === 0) return [];
    const causes = suspects.map(({ problem }) => problem).join("; ");
    const keys = workers.flatMap(({ adapter, options }) => (adapter === name ? Object.keys(options) : []));
    const problem = own.length > 0 ? causes : `no adapter is named "${name}", perhaps because ${causes}`;
    return standIn(name, keys, problem, suspects.map(({ fix }) => fix).join("; "));
  });
  return [...adapters, ...standIns];
}
