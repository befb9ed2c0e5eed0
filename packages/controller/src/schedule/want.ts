import { isInFlight, type Unit } from "@flywheel-factory/ledger";
import { type ActionKind, heldBy, STATION_ORDER, type Step, turn, waiting } from "./actions.js";
import { DUE, type Knowledge } from "./due.js";
import { byHandWait, stopOf } from "./waits/wait-of.js";

const DOING: Partial<Record<ActionKind, string>> = {
  DISPATCH: "its cell is being set up",
  VALIDATE: "its gates are running",
  REVIEW: "it is being reviewed",
  DIRECT: "its direction is being reviewed",
  AUDIT: "it is being audited",
  LAND: "it is landing",
};

/** What one unit needs next, before it is weighed against the others. */
export function want(unit: Unit, known: Knowledge): Step {
  const { id, attempt } = unit;
  const { floor, world } = known;
  if (world.busy.has(id)) {
    const doing = isInFlight(unit) ? `${attempt?.id} is running` : DOING[world.busy.get(id) ?? "WAIT"];
    return turn(doing ?? "a command is working on it");
  }
  const hold = world.held.get(id);
  if (hold) return heldBy(hold);
  // A dead attempt is closed whatever else holds its unit, so that its work is kept.
  if (!isInFlight(unit)) {
    const stop = stopOf(floor, unit) ?? byHandWait(floor, unit);
    if (stop) return waiting(stop, id);
  }
  for (const kind of STATION_ORDER) {
    const due = DUE[kind](unit, known);
    if (due) return typeof due === "string" ? { kind, reason: due } : waiting(due, id);
  }
  return turn("no station wants it");
}
