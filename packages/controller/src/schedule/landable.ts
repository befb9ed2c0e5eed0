import type { Floor, Unit } from "@flywheel-factory/ledger";
import { hasUntold } from "@flywheel-factory/ledger";

/** The most units in one queue. Each holds a lease open, and waits for the others' gates. */
export const LONGEST_QUEUE = 64;

/** Whether its work is in a snapshot of ours, and not in a checkout of the user's. */
export const isMergeable = ({ attempt, reverts }: Unit): boolean =>
  attempt ? !attempt.inPlace : reverts !== undefined;

/** Whether other work can be put on top of it: it has landed, or has passed and is on its way. */
export const canBuildOn = (unit: Unit | undefined): boolean =>
  unit?.status === "landed" ||
  (unit?.status === "passed" && isMergeable(unit) && !unit.deferred?.cause && !hasUntold(unit));

/** A unit's needs that have not landed, and theirs, each once. */
export function unlandedNeeds(floor: Floor, unit: Unit): Unit[] {
  const found = new Set([unit]);
  for (const { header } of found)
    for (const need of header.Needs.flatMap((id) => floor.open.get(id) ?? [])) found.add(need);
  return [...found].slice(1);
}

/** The units that it needs, or is built on, and that have not landed. */
export const needsToLand = (floor: Floor, { header, stackedOn = {} }: Unit): string[] =>
  [...Object.keys(stackedOn), ...header.Needs].filter((id) => (floor.unit(id)?.status ?? "landed") !== "landed");

/** A need that the unit is built on, and that has since been withdrawn, or passed or landed as something else. */
export const changedNeed = (floor: Floor, { stackedOn = {} }: Unit): string | undefined =>
  Object.keys(stackedOn).find((id) => {
    const need = floor.unit(id);
    if (need?.status === "withdrawn") return true;
    return canBuildOn(need) && (need?.pass?.commit ?? need?.landed?.snapshot) !== stackedOn[id];
  });
