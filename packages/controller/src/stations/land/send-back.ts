import { type Draft, isFault, type Rework, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { listed } from "../../record/listed.js";
import { keepLeftovers } from "../../run/cells/tidy.js";
import { claimCell, measuredTree } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import { describeRework } from "../../schedule/rework.js";
import { lineVerdict } from "../inspect/line-verdict.js";
import { landedSince, startOf } from "./forerunners.js";
import type { Landing } from "./outcome.js";

interface Failure {
  /** The tip that the unit was merged with, and what came of that. */
  readonly from: string;
  readonly commit: string;
  readonly why: Pick<Rework, "causes" | "note">;
  readonly conflicts?: readonly string[];
  readonly readings?: readonly Draft<"validated">[];
}

export const conflictWith = (branch: string, paths: readonly string[]): Failure["why"] => ({
  causes: ["conflict"],
  note: `it conflicts with ${branch} in ${someOf(paths)}`,
});

/** Names the units that it had not met, since neither its worker nor its owner can tell them from the output. */
export async function failureWith(context: Context, unit: Unit, branch: string, tip: string): Promise<Failure["why"]> {
  const causes = ["integration"] as const;
  const { base } = await startOf(context, unit);
  if (base === tip) return { causes, note: "it passes its own gates, but not the project's" };
  const news = (await landedSince(context, [base], tip)).map(({ id }) => id);
  return {
    causes,
    note: `it fails when merged with ${branch}${news.length > 0 ? ` (new there: ${someOf(news)})` : ""}`,
  };
}

/** A revert has no worker to go back to. */
async function giveUp(
  context: Context,
  { id: task, reverts }: Unit,
  { why, readings = [] }: Failure,
): Promise<Landing> {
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
export async function sendBack(context: Context, unit: Unit, failure: Failure): Promise<Landing> {
  const { id: task } = unit;
  const { from, commit, why, conflicts = [], readings = [] } = failure;
  if (unit.reverts) return giveUp(context, unit, failure);
  const tree = await measuredTree(context, commit);
  const leftovers = await keepLeftovers(context, unit, unit.pass?.commit);
  const cell = await claimCell(context, task, commit);
  await context.cells.reset(task, commit);
  await context.record([
    { task, kind: "rebased", base: from, commit, conflicts: listed(conflicts) },
    ...readings,
    lineVerdict(unit, { commit, tree }, why),
  ]);
  const reason = describeRework(requireUnit(context, task).rework);
  const fix = `flywheel run ${task} --resume, or mend it in ${cell.path} and validate again`;
  return { task, result: "sent-back", reason, fix, leftovers };
}
