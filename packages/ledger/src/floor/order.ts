import type { Entry } from "../events/types.js";
import type { Order, Unit } from "./unit.js";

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
