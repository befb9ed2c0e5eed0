import { once } from "node:events";
import type { Observation, Request } from "@flywheel-factory/adapters";
import { orNothing } from "@flywheel-factory/text";
import { notingRefusals } from "@flywheel-factory/workcell/internal";
import { activityOf } from "./activity.js";
import type { AgentRun, Outcome } from "./agent-run.js";
import { failureAfter, outcomeOf } from "./outcome.js";
import { ProcessHost } from "./process-host.js";
import type { RunAgentOptions } from "./run-options.js";
import { Tally } from "./tally.js";
import { transcriber } from "./transcript.js";
import { startWatchdog } from "./watchdog.js";

function requestOf({ adapter, resume, schema, ...run }: RunAgentOptions): Request {
  const { role, prompt, model = adapter.defaultModel, options, dir, root, env, maxCost } = run;
  return {
    ...{ role, prompt, model, options, dir, root, env, maxCost },
    ...(run.sandbox?.readOnlyCwd && { readOnlyDir: true }),
    ...(adapter.capabilities.resume && { resume }),
    ...(adapter.capabilities.schema && { schema }),
  };
}

/** The reply that crosses a cap is paid for, and may be the last. The agent has this long to show that it was. */
const LAST_WORDS_MS = 2000;

/** Whether an agent that does this may be ending of its own accord, with no more to pay for. */
const isWindingUp = (seen: Observation) =>
  seen.kind === "end" ? seen.reason === "stop" : ["text", "usage", "session", "limit"].includes(seen.kind);

/** Runs one agent to its end. It never rejects, and settles only when the agent's processes are gone. */
export async function runAgent(options: RunAgentOptions): Promise<AgentRun> {
  const tally = new Tally(options);
  // The run is over at the first call of `end`, and a later one changes nothing.
  const over = new AbortController();
  const ended = once(over.signal, "abort");
  let claimed: Outcome | undefined;
  const end = (outcome: Outcome | undefined) => {
    if (!over.signal.aborted) claimed = outcome;
    over.abort();
  };
  const fail = (error: unknown) =>
    end({ reason: failureAfter(tally.steps), note: error instanceof Error ? error.message : String(error) });

  const watchdog = startWatchdog(options, () => tally.tools.waiting, end);
  const { sandbox, refused } = notingRefusals(options.sandbox);
  const host = new ProcessHost({ ...options, sandbox }, over.signal, {
    // An agent that retries for ever says so on stderr, so that is a sign of life only from a tool.
    output: (stream) => (stream === "stdout" || tally.tools.waiting) && watchdog.beat(),
    failure: fail,
  });
  let announced: Promise<void> | undefined;

  const transcribe = transcriber(options.dir, (text) => options.onTranscript?.(text));

  const endAtCap = () => end({ reason: "capped", cause: "budget", note: String(options.overBudget?.reason) });
  let lastWords: NodeJS.Timeout | undefined;
  function meetCap(): void {
    if (tally.tools.waiting) endAtCap();
    else lastWords = setTimeout(endAtCap, LAST_WORDS_MS);
  }

  async function follow(): Promise<void> {
    host.openLogs();
    over.signal.throwIfAborted();
    for await (const seen of options.adapter.run(requestOf(options), host)) {
      if (options.overBudget?.aborted && !isWindingUp(seen)) endAtCap();
      if (over.signal.aborted) return;
      watchdog.beat();
      tally.add(seen);
      transcribe(seen);
      if (seen.kind === "usage") options.onUsage?.(tally.usage);
      if (tally.ending?.cause === "auth") return;
      if (tally.session && !announced) {
        announced = Promise.resolve(options.onSession?.(tally.session)).catch(fail);
        await announced;
      }
      const activity = activityOf(seen, options.dir);
      if (activity) options.onActivity?.(activity);
    }
    if (tally.ending?.reason === "stop") await host.drained();
  }

  const interrupt = () => end({ reason: "interrupted", note: "the run was interrupted" });
  if (options.signal?.aborted) interrupt();
  options.signal?.addEventListener("abort", interrupt, { signal: over.signal });
  if (options.overBudget?.aborted) endAtCap();
  options.overBudget?.addEventListener("abort", meetCap, { signal: over.signal });
  // Not awaited, because an adapter that hangs must not hang the run.
  follow().then(() => (lastWords && tally.ending?.reason !== "stop" ? endAtCap() : end(tally.ending)), fail);
  await ended;

  clearTimeout(lastWords);
  watchdog.stop();
  const [rc] = await Promise.all([host.close(), announced]);
  const outcome = outcomeOf({ claimed, steps: tally.steps, rc, stderr: host.stderr, jobs: tally.tools.jobs });
  // A log that cannot be written may be why the run ended, and must not lose its outcome.
  orNothing(() => transcribe({ kind: "outcome", reason: outcome.reason, note: outcome.note }));
  const metItsCap =
    outcome.reason === "capped" && (tally.usage.cost ?? 0) >= (options.maxCost ?? Number.POSITIVE_INFINITY);
  const run = tally.finish(metItsCap ? { ...outcome, cause: "budget" } : outcome, rc);
  return refused.size > 0 ? { ...run, refusedHosts: [...refused] } : run;
}
