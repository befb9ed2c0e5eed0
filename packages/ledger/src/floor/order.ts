import type { Entry } from "../events/types.js";
import type { Unit } from "./unit.js";

/** Where a unit's events stand in the ledger, each as a `seq`. Times cannot order them: a clock ties, and is set back. */
export interface Order {
  readonly planned: number;
  /** The latest event that changed it. */
  readonly updated: number;
  readonly landed?: number;
  /** Where each attempt began and, as `by-hand`, where work that no attempt made was last measured. */
  readonly work: Readonly<Record<string, number>>;
}

export const UNORDERED: Order = { planned: 0, updated: 0, work: {} };

/** The order of a unit that this entry has just changed. */
export function orderAfter(before: Unit | undefined, { attempt }: Unit, { kind, seq }: Entry): Order {
  const order = before?.order ?? UNORDERED;
  const isNewWork = attempt ? attempt.id !== before?.attempt?.id : kind === "owns_checked";
  return {
    ...order,
    updated: seq,
    ...((kind === "planned" || !before) && { planned: seq }),
    ...(kind === "landed" && { landed: seq }),
    ...(isNewWork && { work: { ...order.work, [attempt?.id ?? "by-hand"]: seq } }),
  };
}
