import type { Floor } from "@flywheel-factory/ledger";
import { observe } from "../run/observe.js";
import type { World } from "../schedule/actions.js";
import { admit } from "../stations/plan/admit.js";
import type { Line } from "./line.js";
import { upkeepOf } from "./upkeep.js";

/** The briefs and the branch are looked at this often at most. */
const LOOK_MS = 250;
/** Looking at the briefs costs a little for each, so a large folder is looked at less often. */
const BRIEF_MS = 10;

const NOT_ASKED_FOR = { reason: "it is not one of the units that were named", fix: "flywheel drive" };

/** The factory at one moment. */
export interface Observation {
  readonly floor: Floor;
  readonly world: World;
  readonly now: Date;
  /** When it was taken, by `performance.now()`. */
  readonly takenAt: number;
}

/** Gives the first part of a tick. With `everything`, nothing is passed over for having been looked at just now. */
export async function observerOf(line: Line): Promise<(everything: boolean) => Promise<Observation>> {
  const { context, orders, holds, base, signal, busy, starting } = line;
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

  await lookAtTheTip();
  return async (everything) => {
    const isDue = (time: number) => everything || performance.now() >= time;
    if (!signal.aborted && isDue(tipDue)) {
      if (!service?.onlyBegun && isDue(briefsDue)) await takeInBriefs();
      await lookAtTheTip();
    }
    await keepUp();

    line.caughtUp();
    const [floor, now, takenAt] = [context.ledger.floor(), context.now(), performance.now()];
    const setAside = holds.current(floor, now, intake.refusals);
    if (service?.only)
      for (const task of floor.open.keys()) if (!service.only.includes(task)) setAside.held.set(task, NOT_ASKED_FOR);
    const limits = {
      noLand,
      approve,
      ships: !!orders.ship,
      onlyBegun: service?.onlyBegun,
      allowance: context.allowance,
    };
    const own = { ...setAside, ...limits, busy, starting, baseUnchecked: base.isUnchecked() };
    return { floor, now, takenAt, world: observe(context, floor, own) };
  };
}
