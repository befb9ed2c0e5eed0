import type { Floor } from "@flywheel-factory/ledger";
import type { World } from "../schedule/actions.js";
import { admit } from "../stations/plan/admit.js";
import type { BaseWatch } from "./base-watch.js";
import type { Line } from "./line.js";
import type { LineOrders } from "./orders.js";
import type { Tick } from "./tick.js";
import { upkeepOf } from "./upkeep.js";

/** The briefs and the branch are looked at this often at most. */
const LOOK_MS = 250;
/** Looking at the briefs costs a little for each, so a large folder is looked at less often. */
const BRIEF_MS = 10;

const NOT_ASKED_FOR = { reason: "it is not one of the units that were named", fix: "flywheel drive" };

/** Gives the first part of a drive's tick, which takes in briefs and reads the branch. */
export async function observerOf(line: Line, base: BaseWatch, orders: LineOrders): Promise<Tick["observe"]> {
  const { context, holds, signal } = line;
  const { intake, target, service, noLand, approve } = orders;
  const keepUp = upkeepOf(context);
  let [tipDue, briefsDue] = [0, 0];

  async function takeInBriefs(): Promise<void> {
    const arrivals = await intake.look(`refs/heads/${target.branch}`);
    for (const arrival of arrivals) orders.onArrival?.(arrival);
    await admit(context, arrivals, target);
    for (const { task, ignored } of arrivals) if (!ignored) holds.lift(task);
    briefsDue = performance.now() + intake.size() * BRIEF_MS;
  }

  async function lookAtTheTip(): Promise<void> {
    const tip = await base.look();
    if (tip) holds.tipIs(tip);
    tipDue = performance.now() + LOOK_MS;
  }

  function known({ open }: Floor): Partial<World> {
    const { only, onlyBegun } = service ?? {};
    const held = new Map(intake.refusals);
    if (only) for (const task of open.keys()) if (!only.includes(task)) held.set(task, NOT_ASKED_FOR);
    const limits = { noLand, approve, onlyBegun, allowance: context.allowance };
    return { ...limits, held, ships: !!orders.ship, baseUnchecked: base.isUnchecked() };
  }

  await lookAtTheTip();
  return async (everything) => {
    const isDue = (time: number) => everything || performance.now() >= time;
    if (!signal.aborted && isDue(tipDue)) {
      if (!service?.onlyBegun && isDue(briefsDue)) await takeInBriefs();
      await lookAtTheTip();
    }
    await keepUp();
    return line.look(known);
  };
}
