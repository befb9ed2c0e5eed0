import { type Unit, wasCutShort } from "@flywheel-factory/ledger";
import type { Action, Decide } from "./actions.js";
import { openRoom } from "./room.js";

/** Its agent came to an end of its own, and nobody has judged the work. */
export const isHandedIn = ({ status, attempt }: Unit): boolean =>
  status === "finished" && !(attempt?.finish && wasCutShort(attempt.finish));

/** The scheduler of `supervise`. It sends each finished unit to be measured, those that were built by hand too. */
export const onlyMeasure: Decide = (floor, world, config, now) => {
  const units = [...floor.open.values()];
  const room = openRoom(units, world, { floor, config, now });
  // The gates of two units in one checkout would write over each other.
  const taken = new Set(units.filter(({ id }) => world.busy.get(id)).map(({ attempt }) => attempt?.workdir));
  return units.flatMap((unit): Action | [] => {
    const { id, attempt } = unit;
    if (!isHandedIn(unit) || world.busy.has(id) || world.held.has(id) || taken.has(attempt?.workdir)) return [];
    taken.add(attempt?.workdir);
    return { task: id, ...room.admit(unit, { kind: "VALIDATE", reason: "its files may have changed" }) };
  });
};
