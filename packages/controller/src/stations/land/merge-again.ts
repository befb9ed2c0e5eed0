import { buildCandidate } from "@flywheel-factory/landing";
import type { Unit } from "@flywheel-factory/ledger";
import { isAncestor } from "@flywheel-factory/workcell";
import { listed } from "../../record/listed.js";
import { keepLeftovers } from "../../run/cells/tidy.js";
import { claimCell, measuredTree } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { requireTarget } from "../../run/target.js";
import { lineVerdict } from "../inspect/line-verdict.js";
import { changeOf } from "./change.js";
import type { MergeOptions } from "./outcome.js";
import { conflictWith } from "./send-back.js";

/**
 * Merges the work of a unit that was sent back for a conflict with the tip as it is now, so that no worker is paid to
 * settle a conflict that is out of date. False if there was nothing to do.
 */
export async function mergeAgain(context: Context, unit: Unit, { onto, signal }: MergeOptions): Promise<boolean> {
  const { id: task, conflict, rework } = unit;
  const { base, snapshot } = conflict?.work ?? {};
  const isUntouched = unit.status === "needs-correction" && conflict?.commit === unit.snapshot;
  if (!isUntouched || !rework?.causes.includes("conflict") || !base || !snapshot || !unit.base) return false;
  const { branch, tip } = await requireTarget(context, onto);
  if (tip === unit.base || !(await isAncestor(context.repo, unit.base, tip))) return false;
  // A person has begun to settle it in the cell.
  if (await keepLeftovers(context, unit, unit.snapshot)) return false;

  const change = { ...changeOf(context, unit, signal), base, snapshot, tip, draft: true };
  const merged = await buildCandidate(context.repo, change);
  const commit = merged.kind === "empty" ? tip : merged.commit;
  const paths = merged.kind === "conflict" ? merged.paths : [];
  const measured = { commit, tree: await measuredTree(context, commit) };
  await claimCell(context, task, commit);
  await context.cells.reset(task, commit);
  await context.record([
    { task, kind: "rebased", base: tip, commit, conflicts: listed(paths), again: true },
    ...(paths.length > 0 ? [lineVerdict(unit, measured, conflictWith(branch, paths))] : []),
  ]);
  return true;
}
