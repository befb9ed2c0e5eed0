import type { AgentRun } from "@flywheel-factory/agents";
import { hasUntold, isInFlight } from "@flywheel-factory/ledger";
import { watching } from "../../basics/watching.js";
import { personsFreeze } from "../../schedule/limits/freeze.js";
import { runWhileRoom } from "../cells/disk.js";
import type { Context } from "../context.js";

/** How a run that was halted ended. */
type Halt = { readonly reason: "interrupted" | "suspended"; readonly note: string };

function haltFor({ ledger, now }: Context, task = ""): Halt | undefined {
  const floor = ledger.floor();
  const unit = floor.open.get(task);
  if (unit?.stopped) return { reason: "interrupted", note: `${unit.stopped.session} stopped it` };
  if (unit && isInFlight(unit) && hasUntold(unit)) return { reason: "interrupted", note: "it was steered" };
  const freeze = personsFreeze(floor, now());
  return freeze?.stop ? { reason: "suspended", note: `${freeze.session} froze the factory` } : undefined;
}

/** Runs an agent until it ends, the disk runs low, or someone in any process steers it, or stops its unit or the whole factory. */
export function untilHalted(
  context: Context,
  task: string | undefined,
  signal: AbortSignal | undefined,
  run: (signal: AbortSignal) => Promise<AgentRun>,
): Promise<AgentRun> {
  const look = () => haltFor(context, task);
  return watching(signal, look, async (halting) => {
    const result = await runWhileRoom(context, halting, run);
    const halt: Halt | undefined = halting.reason === signal?.reason ? undefined : halting.reason;
    return result.reason === "interrupted" ? { ...result, ...halt } : result;
  });
}
