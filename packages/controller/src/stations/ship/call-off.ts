import { atStation } from "../../run/at-station.js";
import { type Connection, deliveryOf, step } from "./delivery.js";
import { pastOf, unsettledPull } from "./past.js";
import { withdrawal } from "./withdrawal.js";

/** Closes a unit's pull request and deletes its branch, so that the unit can be withdrawn. False if it was merged first. */
export function callOff(connection: Connection, task: string, branch: string, reason: string): Promise<boolean> {
  const { context, project, outlet } = connection;
  return atStation(context, task, async (unit) => {
    const delivery = deliveryOf(connection, unit, unit.shipping?.branch ?? branch);
    const past = pastOf(delivery);
    const pull = await unsettledPull(delivery, past);
    if (pull?.state === "merged" && unit.shipping) return false;
    if (pull?.state === "open") await project.pulls.close(pull.number);
    if (past.ours.length > 0) await outlet.remove(delivery.source, past.ours);
    const closed = pull ? [step(delivery, "closed", { result: "fail", pr: pull.number, note: reason })] : [];
    await context.record([...closed, ...withdrawal(delivery, reason)]);
    return true;
  });
}
