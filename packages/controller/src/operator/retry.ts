import { resolve } from "node:path";
import { unmeasurable } from "@flywheel-factory/ledger";
import type { Signature } from "../record/signature.js";
import { atStation } from "../run/at-station.js";
import { keepBrief } from "../run/briefs/briefs.js";
import { refuseWorkersEdit } from "../run/briefs/factory-files.js";
import { examineBrief } from "../run/briefs/follow-brief.js";
import { type Context, requireUnit } from "../run/context.js";
import { DRIVE } from "../schedule/waits/hold.js";
import { describeWait } from "../schedule/waits/table.js";
import { byHandWait } from "../schedule/waits/wait-of.js";

/** Gives a stopped unit new attempts. A brief that was edited meanwhile is put in force with them. `next` carries on. */
export function retry(
  context: Context,
  task: string,
  { session, note }: Signature = {},
): Promise<{ readonly next: string }> {
  return atStation(context, task, async (unit) => {
    refuseWorkersEdit(context, unit);
    const file = await examineBrief(context, unit);
    const edited =
      file.kind === "edited" ? [keepBrief(context, resolve(context.layout.root, file.path), file.brief)] : [];
    const amended = edited.map((kept) => ({ task, kind: "amended" as const, ...kept, session }));
    // A gate that cannot run has spent no attempt, so the mended brief is all that the unit needs.
    const isMended = amended.length > 0 && unit.status === "finished" && !unit.stopped && unmeasurable(unit);
    await context.record(isMended ? amended : [{ task, kind: "retried", session, note }, ...amended]);
    const byHand = byHandWait(context.ledger.floor(), requireUnit(context, task));
    return { next: byHand ? describeWait(byHand, task).fix : DRIVE.line };
  });
}
