import type { Draft, Kind } from "../events/types.js";
import type { Attempt, Unit } from "./unit.js";

/** What an event of one kind changes in its unit. */
export type Change<K extends Kind> = (unit: Unit, event: Draft<K>) => Partial<Unit>;

export type Changes = { readonly [K in Kind]?: Change<K> };

export const unmeasured = {
  readings: [],
  ownsChecks: [],
  pass: undefined,
  deferred: undefined,
} satisfies Partial<Unit>;

export const withAttempt = (unit: Unit, change: Partial<Attempt>) => unit.attempt && { ...unit.attempt, ...change };
