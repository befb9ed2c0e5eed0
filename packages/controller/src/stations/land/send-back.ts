import { type Draft, isFault, type Rework, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { listed } from "../../record/listed.js";
import { keepLeftovers } from "../../run/cells/tidy.js";
import { claimCell } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import type { Measured } from "../../run/gates/readings.js";
import { describeRework } from "../../schedule/rework.js";
import { lineVerdict } from "../inspect/line-verdict.js";
import type { Landing } from "./outcome.js";

interface Failure {
  /** The tip that the unit was merged with. */
  readonly from: string;
  readonly measured: Measured;
  readonly why: Pick<Rework, "causes" | "note">;
  readonly conflicts: readonly string[];
  readonly readings: readonly Draft<"validated">[];
}

export const conflictWith = (branch: string, paths: readonly string[]): Failure["why"] => ({
  causes: ["conflict"],
  note: `it conflicts with ${branch} in ${someOf(paths)}`,
});

/** A revert has no worker to go back to. */
async function giveUp(context: Context, { id: task, reverts }: Unit, { why, readings }: Failure): Promise<Landing> {
  const failed = readings.filter(isFault);
  const reason = describeRework({ ...why, failed, outside: [], markers: [] });
  await context.record([...readings, { task, kind: "withdrawn", note: reason }]);
  const fix = `revert the later work that is in the way, or write a brief that takes ${reverts} out`;
  return { task, result: "sent-back", reason, fix };
}

/**
 * Puts the merged files in the unit's cell for its worker. The cell moves before the record does: after a crash
 * between the two the unit is still passed, and its next landing comes here again.
 */
export async function sendBack(context: Context, unit: Unit, setback: Failure): Promise<Landing> {
  const { id: task } = unit;
  const { from, measured, why, conflicts, readings } = setback;
  if (unit.reverts) return giveUp(context, unit, setback);
  const leftovers = await keepLeftovers(context, unit, unit.pass?.commit);
  const cell = await claimCell(context, task, measured.commit);
  await context.cells.reset(task, measured.commit);
  await context.record([
    { task, kind: "rebased", base: from, commit: measured.commit, conflicts: listed(conflicts) },
    ...readings,
    lineVerdict(unit, measured, why),
  ]);
  const reason = describeRework(requireUnit(context, task).rework);
  const fix = `flywheel run ${task} --resume, or mend it in ${cell.path} and validate again`;
  return { task, result: "sent-back", reason, fix, leftovers };
}
