import { tmpdir } from "node:os";
import type { AgentRun } from "@flywheel-factory/agents";
import type { Draft } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { configuredPaths } from "../confinement/sandbox.js";
import type { Context } from "../context.js";
import type { ReadyAgent } from "./with-agent.js";

/** A worker may look at a few files elsewhere; this many mean that it has lost its way. */
const READS_OFF_COURSE = 5;

/** Agents call these for their own updates and statistics, and work without them. */
const INCIDENTAL =
  /statsig|sentry\.io|datadoghq|^(ab\.chatgpt\.com|play\.googleapis\.com|downloads\.claude\.ai|pi\.dev)$/;

/** The hosts that a run was refused, if any that matter were. */
export function refusedHostsOf({ refusedHosts = [] }: AgentRun): string[] | undefined {
  const hosts = refusedHosts.filter((host) => !INCIDENTAL.test(host));
  return hosts.length > 0 ? hosts : undefined;
}

export type Raised = Omit<Draft<"signal">, "task" | "kind" | "attempt">;

/** What a worker's tool calls and first words give cause to look at. A resumed session has made its plan already. */
export function signalsOf(
  context: Context,
  { adapter, confinement }: ReadyAgent,
  run: AgentRun,
  resumed: boolean,
): Raised[] {
  const { plan, commands, steps, denied, strayed } = run;
  const { env, sandbox } = confinement;
  const scratch = [env.TMPDIR ?? tmpdir(), "/dev", ...adapter.statePaths(env), ...configuredPaths(context)];
  const isScratch = (path: string) => scratch.some((folder) => `${path}/`.startsWith(folder.replace(/\/?$/, "/")));
  const isFactorys = (path: string) =>
    [context.layout.root, context.cellsHome].some((dir) => path.startsWith(`${dir}/`));
  const isAstray = (path: string) => isFactorys(path) || !isScratch(path);
  const reads = strayed.reads.filter(isAstray);

  const signals: Raised[] = strayed.writes
    .filter(isAstray)
    .slice(0, 20)
    .map((path) =>
      // Only a write that could have happened names its path, and so waits for a person.
      sandbox
        ? { signal: "off-course", note: `it tried to write ${path}` }
        : { signal: "off-course", path, note: `it wrote ${path}` },
    );
  if (reads.length >= READS_OFF_COURSE) signals.push({ signal: "off-course", note: `it read ${someOf(reads)}` });
  const hosts = refusedHostsOf(run);
  if (hosts) signals.push({ signal: "off-course", note: `the sandbox kept it from ${someOf(hosts)}` });
  if (denied.length > 0)
    signals.push({ signal: "permission-denied", note: someOf(denied.map((call) => call.slice(0, 200))) });
  // A script that only prints a report is not expected to plan.
  const couldPlan = commands !== undefined && !resumed && (run.reason === "stop" || steps >= 20);
  if (couldPlan && !plan) signals.push({ signal: "no-plan", note: "it gave no PLAN lines" });
  return signals;
}
