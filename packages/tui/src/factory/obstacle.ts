import { isClosed, objectionsTo, type Unit } from "@flywheel-factory/ledger";
import { ACTIONS } from "./actions.js";
import type { UnitRow } from "./scene.js";
import type { Verb } from "./source.js";

const isObjectedTo = (unit: Unit) => unit.ownsChecks.slice(-1).some(({ tree }) => objectionsTo(unit, tree).length > 0);

/** Why an action is sure to be refused, so that nobody is asked to confirm it. Whatever is in doubt is the controller's to say. */
export function obstacleTo(verb: Verb, row: UnitRow): string | undefined {
  const { unit } = row;
  if (isClosed(unit)) return `it is ${unit.status}`;
  if (ACTIONS[verb].suits?.(row)) return undefined;
  if (verb === "answer") return "it has asked nothing";
  if ((verb === "approve" || verb === "reject") && !isObjectedTo(unit)) return "it waits for no decision";
  if (verb === "retry" && ["planned", "finished", "passed"].includes(unit.status)) return "it has not stopped";
  return undefined;
}
