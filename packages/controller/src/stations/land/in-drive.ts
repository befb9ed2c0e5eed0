import type { Context } from "../../run/context.js";
import type { Action } from "../../schedule/actions.js";
import { holdOf } from "../../schedule/waits/table.js";
import { setbackOf } from "../setback.js";
import { shipInTurn } from "../ship/ship-in-turn.js";
import type { Orders } from "../station.js";
import { landTogether } from "./merge.js";

/** Lands one tick's units together, and tells of each as it is settled. */
export function landInDrive(context: Context, actions: readonly Action[], orders: Orders): Promise<void> {
  const { onto, signal, ship, onSettled } = orders;
  const land = ship ? shipInTurn : landTogether;
  const current = (task: string) => context.ledger.floor().unit(task);
  const sent = new Map(actions.map((action) => [action.task, { action, decidedOn: current(action.task) }]));
  return land(context, [...sent.keys()], { ...ship, onto, signal }, (task, outcome) => {
    if ("error" in outcome) {
      const { action, decidedOn } = sent.get(task) ?? {};
      const setback = action && setbackOf(outcome.error, action, current(task) !== decidedOn);
      return onSettled(task, signal.aborted ? undefined : setback);
    }
    const { result, reason, fix, cause } = outcome.landing;
    // What a pull request waits for is on the record, so the drive need hold nothing.
    if (result !== "waiting" || current(task)?.pullWait) return onSettled(task);
    const behind = cause === "base" ? current(task)?.deferred?.from : undefined;
    const hold = holdOf({ kind: "deferred", why: `${reason}`, fix });
    onSettled(task, { ...hold, holds: cause ? "unit" : "moment", behind });
  });
}
