import { atStation } from "../../run/at-station.js";
import { markOf } from "../../run/forge/speakers.js";
import { type Connection, deliveryOf, step } from "./delivery.js";
import { pastOf, unsettledPull } from "./past.js";
import { withdrawal } from "./withdrawal.js";

/** Its reviewers are told why, once. */
async function close({ project: { pulls }, speakers }: Connection, number: number, reason: string): Promise<void> {
  const hasTold = await speakers.findOwn(await pulls.remarks(number), "closed");
  if (!hasTold) await pulls.reply(number, {}, `${markOf("closed")}\n\nflywheel has closed this (${reason})`);
  await pulls.close(number);
}

/** Closes a unit's pull request and deletes its branch, so that the unit can be withdrawn. False if it was merged first. */
export function callOff(connection: Connection, task: string, branch: string, reason: string): Promise<boolean> {
  const { context, outlet } = connection;
  return atStation(context, task, async (unit) => {
    const delivery = deliveryOf(connection, unit, unit.shipping?.branch ?? branch);
    const past = pastOf(delivery);
    const pull = await unsettledPull(delivery, past);
    if (pull?.state === "merged" && unit.shipping) return false;
    if (pull?.state === "open") await close(connection, pull.number, reason);
    if (past.ours.length > 0) await outlet.remove(delivery.source, past.ours);
    const closed = pull ? [step(delivery, "closed", { result: "fail", pr: pull.number, note: reason })] : [];
    await context.record([...closed, ...withdrawal(delivery, reason)]);
    return true;
  });
}
