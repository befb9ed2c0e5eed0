import { type Draft, type Floor, freezeOf } from "@flywheel-factory/ledger";
import type { Config } from "../../config/schema.js";
import { approvedFallbacks, type Seat } from "../../config/workers.js";
import { pauseOn } from "./pauses.js";

/** Every model that could take a new unit, or stand in for one that could. */
const seatsOf = (config: Config): Seat[] =>
  config.workers.flatMap((worker) => [
    ...(worker.routing?.candidates ?? [worker.model ?? worker.ladder[0]]).map((model) => ({ worker, model })),
    ...approvedFallbacks(config, worker),
  ]);

/** The event by which the factory freezes or thaws itself, if one is due. A person's freeze is never touched. */
export function autoFreeze(floor: Floor, config: Config, now: Date): Draft[] {
  const { freeze, pauses } = floor;
  if (freeze && !freeze.reason && freezeOf(floor, now)) return [];
  if (!freeze?.reason && pauses.length === 0) return [];
  const resets = seatsOf(config).map((seat) => pauseOn(floor, seat, now)?.until);
  const until = config.controller.auto_freeze && resets.every(Boolean) ? resets.sort()[0] : undefined;
  const by = { task: "", session: "flywheel" } as const;
  if (!until) return freeze?.reason ? [{ ...by, kind: "unsuspended" }] : [];
  return until === freeze?.until
    ? []
    : [{ ...by, kind: "suspended", reason: "tokens-exhausted", until, note: "every model is paused" }];
}

/** A person's freeze, if one is in force. The factory's own only records that every model is paused. */
export function personsFreeze(floor: Floor, now: Date) {
  const freeze = freezeOf(floor, now);
  return freeze?.reason ? undefined : freeze;
}
