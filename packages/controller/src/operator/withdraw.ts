import { isInFlight } from "@flywheel-factory/ledger";
import { whoIs } from "@flywheel-factory/text";
import { requireOpen } from "../run/at-station.js";
import { type Context, requireUnit } from "../run/context.js";
import { isLeased } from "../run/lease.js";
import { log } from "./log/log.js";
import { type StopOptions, stop } from "./stop.js";

/** Drops a unit, stopping its agent first. Its checkpoints stay. Returns the open units that needed it. */
export async function withdraw(context: Context, task: string, options: StopOptions = {}) {
  const { session = "lead", note = `${whoIs(session)} withdrew it` } = options;
  const unit = requireUnit(context, task);
  requireOpen(unit);
  if (isInFlight(unit) || isLeased(context, task)) await stop(context, task, options);
  await log(context, [{ task, kind: "withdrawn", session, note }]);
  const open = [...context.ledger.floor().open.values()];
  return { task, neededBy: open.flatMap(({ id, header }) => (header.Needs.includes(task) ? id : [])) };
}
