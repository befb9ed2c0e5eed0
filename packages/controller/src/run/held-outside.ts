import type { Floor, Unit } from "@flywheel-factory/ledger";
import { branchTip } from "@flywheel-factory/workcell";
import type { RecordContext } from "../record/context.js";
import type { Hold } from "../schedule/waits/hold.js";
import { holdOf } from "../schedule/waits/table.js";
import { briefHolds } from "./briefs/brief-holds.js";

/** Whether the unit is yet to start, from work that has landed. It takes no git. */
export const startsOnLanded = (floor: Floor, { status, header: { Needs } }: Unit): boolean =>
  status === "planned" && Needs.length > 0 && Needs.every((need) => floor.unit(need)?.landed);

/** The units that cannot start on the last drive's branch, since it lacks a need of theirs. */
async function lostNeeds(context: RecordContext, units: readonly Unit[]): Promise<Map<string, Hold>> {
  const floor = context.ledger.floor();
  const holds = new Map<string, Hold>();
  const due = units.filter((unit) => startsOnLanded(floor, unit));
  const tip = due.length > 0 && floor.target && (await branchTip(context.repo, floor.target));
  if (!tip) return holds;
  // `status` comes this way, and seldom needs to merge.
  const lostNeedOf = (await import("./lost-need.js")).lostNeedsOn(context, tip);
  for (const unit of due) {
    // In a sandbox, git cannot write the trial merge.
    const lost = await lostNeedOf(unit).catch(() => undefined);
    if (lost) holds.set(unit.id, holdOf(lost, unit.id));
  }
  return holds;
}

/** The units that wait for something which the ledger cannot tell: the file of a brief, or a branch. */
export async function heldOutside(
  context: RecordContext,
  units: readonly Unit[] = [...context.ledger.floor().open.values()],
): Promise<ReadonlyMap<string, Hold>> {
  return new Map([...(await lostNeeds(context, units)), ...(await briefHolds(context, units))]);
}
