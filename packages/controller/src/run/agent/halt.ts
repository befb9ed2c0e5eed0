import type { AgentRun } from "@flywheel-factory/agents";
import { hasUntold, isInFlight } from "@flywheel-factory/ledger";
import { personsFreeze } from "../../schedule/limits/freeze.js";
import { runWhileRoom } from "../cells/disk.js";
import type { Context } from "../context.js";

const LOOK_MS = 250;

/** How a run that was halted ended. */
type Halt = { readonly reason: "interrupted" | "suspended"; readonly note: string };

/** Runs an agent until it ends, the disk runs low, or someone in any process steers it, or stops its unit or the whole factory. */
export async function untilHalted(
  context: Context,
  task: string | undefined,
  signal: AbortSignal | undefined,
  run: (signal: AbortSignal) => Promise<AgentRun>,
): Promise<AgentRun> {
  const { ledger, now } = context;
  const halting = new AbortController();
  const timer = setInterval(() => {
    try {
      const floor = ledger.floor();
      const freeze = personsFreeze(floor, now());
      const unit = floor.open.get(task ?? "");
      const stopped = unit?.stopped;
      if (stopped) halting.abort({ reason: "interrupted", note: `${stopped.session} stopped it` } satisfies Halt);
      else if (unit && isInFlight(unit) && hasUntold(unit))
        halting.abort({ reason: "interrupted", note: "it was steered" } satisfies Halt);
      else if (freeze?.stop)
        halting.abort({ reason: "suspended", note: `${freeze.session} froze the factory` } satisfies Halt);
    } catch {
      // Recording the run will say what is wrong with the ledger.
    }
  }, LOOK_MS);
  const pass = () => halting.abort({});
  if (signal?.aborted) pass();
  signal?.addEventListener("abort", pass);
  try {
    const result = await runWhileRoom(context, halting.signal, run);
    const halt: Partial<Halt> = result.reason === "interrupted" ? halting.signal.reason : {};
    return { ...result, ...halt };
  } finally {
    clearInterval(timer);
    signal?.removeEventListener("abort", pass);
  }
}
