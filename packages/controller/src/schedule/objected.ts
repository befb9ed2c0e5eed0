import {
  blockingFindings,
  type Objection,
  objectionsTo,
  type Unit,
  unmeasurable,
  whoAnswers,
} from "@flywheel-factory/ledger";
import { faultsOf } from "./faults.js";
import { ownersCall } from "./owners-call.js";

/** What is held against the unit's latest measurement, and not yet settled. */
export function standingObjections(unit: Unit): Objection[] {
  const check = unit.ownsChecks.at(-1);
  return check ? objectionsTo(unit, check.tree) : [];
}

/** Nothing would be left to measure or to put right, if a person accepted those objections. */
export function isDoneOnceApproved(unit: Unit): boolean {
  const tree = unit.ownsChecks.at(-1)?.tree;
  if (tree === undefined || unmeasurable(unit)) return false;
  return !faultsOf({ ...unit, settled: { tree, objections: standingObjections(unit) } });
}

/** Its verdict takes a run of the inspector. The line gives any other for nothing. */
export function needsInspector(unit: Unit): boolean {
  const objections = standingObjections(unit);
  const areForInspector = objections.length > 0 && objections.every((each) => whoAnswers(each) === "inspector");
  return areForInspector && !ownersCall(unit) && !faultsOf(unit) && blockingFindings(unit).length === 0;
}
