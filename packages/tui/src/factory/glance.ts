import { isInFlight, type Status } from "@flywheel-factory/ledger";
import { alarmsOf } from "./alarms.js";
import { factoryStateOf, healthOf } from "./condition.js";
import type { Sight } from "./scene.js";

/** One factory in a few words and numbers, each of which means what it means in the view. */
export interface Glance {
  readonly state: "running" | "idle" | "paused" | "frozen";
  readonly events: number;
  /** Attempts whose process is alive. */
  readonly running: number;
  readonly passed: number;
  readonly finished: number;
  /** How many rows its andon has. */
  readonly andon: number;
  /** Whether a drive or a controller is working the line. */
  readonly health: "ok" | "stale" | "none";
  /** When its last event was written. */
  readonly last: string;
}

/** One factory of the fleet. One that cannot be read has a problem and no counts. */
export type FleetRow = { readonly name: string; readonly path: string } & (
  | Glance
  | { readonly state: "missing" | "broken"; readonly problem: string; readonly fix: string }
);

/** One factory's row in the fleet. */
export function glanceAt(sight: Sight): Glance {
  const { floor, units } = sight;
  const count = (status: Status) => units.filter(({ unit }) => unit.status === status).length;
  return {
    state: factoryStateOf(sight),
    events: floor.position.seq,
    running: units.filter(({ unit, busy }) => busy && isInFlight(unit)).length,
    passed: count("passed"),
    finished: count("finished"),
    andon: alarmsOf(sight).length,
    health: healthOf(sight).word,
    last: floor.updatedAt,
  };
}
