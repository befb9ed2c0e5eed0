import { isInFlight } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import { baseOf, checkoutOf, snapshotCheckout } from "../run/cells/workplace.js";
import { type Context, requireUnit } from "../run/context.js";
import { diffOf } from "../run/diff.js";
import { landedFrom } from "./landed-from.js";

/** A unit's change: the commit that it landed as, its files while someone is at them, or else its last snapshot. */
export async function unitDiff(context: Context, task: string) {
  const unit = requireUnit(context, task);
  const { landed, attempt, stopped, snapshot } = unit;
  const dir =
    isInFlight(unit) || stopped?.taken ? (context.cells.find(task)?.path ?? checkoutOf(context, unit)) : undefined;
  const live = dir && (await snapshotCheckout(context, dir, { parent: unit.base, message: task }));
  const to = landed?.commit ?? (live ? live.commit : snapshot);
  if (!to)
    throw new FactoryError(
      "not-found",
      `${task} has no work yet: it is ${unit.status}`,
      attempt ? `flywheel explain ${task}` : "flywheel drive",
    );
  const from = landed ? landedFrom(unit, to) : baseOf(unit);
  return { task, commit: to, diff: await diffOf(context, from, to) };
}
