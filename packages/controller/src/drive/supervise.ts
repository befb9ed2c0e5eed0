import { unmeasurable, wasCutShort } from "@flywheel-factory/ledger";
import { type Trouble, troubleOf } from "../basics/error.js";
import { endedBy } from "../basics/rules.js";
import { atStation } from "../run/at-station.js";
import { measuredTree } from "../run/cells/workplace.js";
import type { Context } from "../run/context.js";
import { isLeased } from "../run/lease.js";
import { currentWork, measureUnit, type Validation } from "../stations/measure/measure.js";
import { inRounds } from "./rounds.js";

/** How long to keep looking, and whom to tell. */
export interface SuperviseOptions {
  /** The pause between two looks. Without it there is only one. */
  readonly intervalMs?: number;
  /** Ends the watch. */
  readonly signal?: AbortSignal;
  readonly onUnit?: (supervised: Supervised) => void;
}

/** A unit that was measured, or why it could not be. */
export type Supervised = Validation | { readonly task: string; readonly passed: false; readonly error: Trouble };

/** Measures each finished unit whose files nobody has measured as they are now. It judges none, and starts no agent. */
export async function supervise(context: Context, options: SuperviseOptions = {}): Promise<Supervised[]> {
  const { intervalMs, signal, onUnit } = options;
  const latest = new Map<string, Supervised>();

  const measureIfOwed = (task: string) =>
    atStation(context, task, async (unit) => {
      const { status, attempt, ownsChecks } = unit;
      if (status !== "finished" || (attempt?.finish && wasCutShort(attempt.finish))) return undefined;
      const work = await currentWork(context, unit, undefined);
      const last = ownsChecks.at(-1);
      const changed =
        (await measuredTree(context, work.commit)) !== last?.tree || work.unsaved?.count !== last.unsaved?.count;
      // What the machine could not measure is tried once more, and not at every look.
      const owed = changed || (unmeasurable(unit) && !latest.has(task));
      return owed ? measureUnit(context, unit, work, signal) : undefined;
    });

  /** Trouble with one unit stops no other, and is told once. */
  function newTrouble(task: string, thrown: unknown): Supervised | undefined {
    const [error, last] = [troubleOf(thrown), latest.get(task)];
    const known = last && "error" in last && last.error.message === error.message;
    return known || signal?.aborted || endedBy(error.rule) === "rival" ? undefined : { task, passed: false, error };
  }

  await inRounds(intervalMs, signal, async () => {
    for (const { id, status } of [...context.ledger.floor().open.values()]) {
      if (status !== "finished" || isLeased(context, id) || signal?.aborted) continue;
      const supervised = await measureIfOwed(id).catch((error) => newTrouble(id, error));
      if (!supervised) continue;
      latest.set(id, supervised);
      onUnit?.(supervised);
    }
    await context.mirror();
  });
  return [...latest.values()];
}
