import { type Entry, type Usage, usageIn } from "@flywheel-factory/ledger";
import type { Day } from "./scene.js";

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** All that the header needs of one event. */
export interface Tick {
  readonly at: number;
  readonly kind: string;
  readonly usage?: Usage;
}

/** The tick of a landing or of an agent's run. */
export function ticksOf(entry: Entry): Tick[] {
  const { kind, ts } = entry;
  const usage = usageIn(entry);
  return kind === "landed" || kind === "finished" || usage ? [{ at: Date.parse(ts), kind, usage }] : [];
}

export function dayOf(ticks: readonly Tick[], now: Date, isPartial: boolean): Day {
  const since = now.getTime() - DAY_MS;
  const landed = Array<number>(24).fill(0);
  let [attempts, cost, unpriced] = [0, 0, 0];
  for (const tick of ticks) {
    if (tick.at < since || tick.at > now.getTime()) continue;
    const hour = Math.min(Math.floor((tick.at - since) / HOUR_MS), 23);
    if (tick.kind === "landed") landed[hour] = (landed[hour] ?? 0) + 1;
    if (tick.kind === "finished") attempts += 1;
    if (tick.usage && tick.usage.cost === undefined) unpriced += 1;
    cost += tick.usage?.cost ?? 0;
  }
  return { landed, attempts, spend: { cost, unpriced }, isPartial };
}
