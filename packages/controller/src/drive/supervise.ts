import { once } from "node:events";
import { type Trouble, troubleOf } from "../basics/error.js";
import { endedBy } from "../basics/rules.js";
import type { Context } from "../run/context.js";
import { onlyMeasure } from "../schedule/only-measure.js";
import { measureIfChanged, type Validation } from "../stations/measure/measure.js";
import { openHolds } from "./holds.js";
import { type Line, openLine } from "./line.js";
import { inRounds } from "./rounds.js";
import { type Tick, workTheLine } from "./tick.js";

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

const SEEN = { reason: "it has been looked at in this round", holds: "unit" } as const;

/** Works the line in rounds, as the controller does, but only to measure. It judges no unit, and starts no agent. */
export async function supervise(context: Context, options: SuperviseOptions = {}): Promise<Supervised[]> {
  const { intervalMs, signal, onUnit } = options;
  const latest = new Map<string, Supervised>();

  /** Trouble with one unit stops no other, and is told once. */
  function newTrouble(task: string, thrown: unknown): Supervised | undefined {
    const [error, last] = [troubleOf(thrown), latest.get(task)];
    const known = last && "error" in last && last.error.message === error.message;
    return known || signal?.aborted || endedBy(error.rule) === "rival" ? undefined : { task, passed: false, error };
  }

  async function measure(task: string, line: Line): Promise<void> {
    // What the machine could not measure is tried once more, and not in every round.
    const how = { signal: line.signal, retry: !latest.has(task) };
    const supervised = await measureIfChanged(context, task, how).catch((error) => newTrouble(task, error));
    if (!supervised) return;
    latest.set(task, supervised);
    onUnit?.(supervised);
  }

  const tickOf = (line: Line): Tick => ({
    observe: () => line.look(),
    decide: ({ floor, world, now }) => onlyMeasure(floor, world, context.config, now),
    perform: (due, onSettled) => due.map(({ task }) => measure(task, line).then(() => onSettled(task, SEEN))),
    async rest() {
      if (line.busy.size === 0) return "idle";
      if (!line.news().aborted) await once(line.news(), "abort");
      return "working";
    },
  });

  await inRounds(intervalMs, signal, async () => {
    const line = openLine(context, openHolds(), signal);
    await workTheLine(line, tickOf(line));
    await context.mirror();
  });
  return [...latest.values()];
}
