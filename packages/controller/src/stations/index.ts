import { unmeasurable } from "@flywheel-factory/ledger";
import { baseOf } from "../run/cells/workplace.js";
import { requireUnit } from "../run/context.js";
import { STATION_ORDER, type StationKind } from "../schedule/actions.js";
import { describeWait } from "../schedule/waits/table.js";
import { auditUnit } from "./audit/audit-unit.js";
import { reviewDirection } from "./direct/direct.js";
import { dispatchInDrive } from "./dispatch/in-drive.js";
import { inspectReadings } from "./inspect/line-verdict.js";
import { landInDrive } from "./land/in-drive.js";
import { moveToTip } from "./land/rebase.js";
import { measureUnit } from "./measure/measure.js";
import { review } from "./review/review.js";
import { eachUnit, type Perform } from "./station.js";

/**
 * What each station does, in their order. `schedule/due.ts` says when each is due. A brief comes to them as a unit
 * through `plan/`, and the single commands call the same functions.
 */
const PERFORM: Readonly<Record<StationKind, Perform>> = {
  // Taking the lease has already closed the dead attempt.
  MARK_LOST: eachUnit(async () => undefined),

  REBASE: eachUnit(async (context, unit, { onto, signal }) => void (await moveToTip(context, unit, { onto, signal }))),

  BLOCK: eachUnit(async (context, { id: task }, { action: { reason } }) => {
    await context.record([{ task, kind: "blocked", reason }]);
  }),

  DIRECT: eachUnit(async (context, unit, { signal, onActivity }) => {
    await reviewDirection(context, unit, { signal, onActivity });
  }),

  DISPATCH: eachUnit(dispatchInDrive),

  VALIDATE: eachUnit(async (context, unit, { signal }) => {
    await measureUnit(context, unit, { commit: unit.snapshot ?? baseOf(unit), unsaved: unit.unsaved }, signal);
    const reading = unmeasurable(requireUnit(context, unit.id));
    return reading && { ...describeWait({ kind: "unmeasurable", reading }, unit.id), holds: "unit" };
  }),

  REVIEW: eachUnit(async (context, unit, { signal, onActivity }) => {
    const check = unit.ownsChecks.at(-1);
    if (check) await review(context, unit, check, { resume: true, signal, onActivity });
  }),

  REQUEST_INSPECTION: eachUnit(async (context, unit, { signal, onActivity }) => {
    await inspectReadings(context, unit, { signal, onActivity });
  }),

  AUDIT: eachUnit(async (context, unit, { action, signal, onActivity }) => {
    await auditUnit(context, unit, { signal, onActivity, note: action.reason });
  }),

  REQUEST_APPROVAL: eachUnit(async (context, { id: task, pass }) => {
    if (pass) await context.record([{ task, kind: "approval_requested", tree: pass.tree }]);
  }),

  LAND: (context, actions, orders) => [landInDrive(context, actions, orders)],
};

/** Starts one tick's actions, each at its station. */
export const sendToStations: Perform = (context, due, orders) =>
  STATION_ORDER.flatMap((station) => {
    const actions = due.filter(({ kind }) => kind === station);
    return actions.length > 0 ? PERFORM[station](context, actions, orders) : [];
  });
