import type { Unit } from "@flywheel-factory/ledger";
import type { Lock } from "@flywheel-factory/workcell";
import type { Oversight } from "../run/agent/with-agent.js";
import { atStation } from "../run/at-station.js";
import { followBrief } from "../run/briefs/follow-brief.js";
import type { Context } from "../run/context.js";
import type { Action } from "../schedule/actions.js";
import { type Setback, setbackOf } from "./setback.js";
import type { ShipOptions } from "./ship/options.js";

/** What a drive tells its stations. */
export interface Orders {
  /** The branch to land on. */
  readonly onto: string;
  readonly signal: AbortSignal;
  /** Land through pull requests. */
  readonly ship?: ShipOptions;
  onActivity(action: Action, line: string): void;
  /** Told as each unit's action ends. */
  onSettled(task: string, setback?: Setback): void;
}

/** Starts some of a tick's actions. Its work fails only with what no unit can be held for, such as a lost ledger. */
export type Perform = (context: Context, actions: readonly Action[], orders: Orders) => Promise<void>[];

/** One unit's stay at a station, which has its lease. */
export interface Stay extends Required<Oversight>, Pick<Orders, "onto"> {
  readonly action: Action;
  readonly lease: Lock;
}

/** A station that takes each unit by itself. */
export function eachUnit(work: (context: Context, unit: Unit, stay: Stay) => Promise<Setback | undefined>): Perform {
  async function perform(context: Context, action: Action, { onto, signal, ...orders }: Orders) {
    const current = () => context.ledger.floor().unit(action.task);
    const decidedOn = current();
    const onActivity = (line: string) => orders.onActivity(action, line);
    try {
      const setback = await atStation(context, action.task, async (unit, lease) => {
        // If another process moved the unit on before we got its lease, or its brief was edited, it is decided again.
        const isAsDecided = (await followBrief(context, unit, "drive")) === decidedOn;
        return isAsDecided ? work(context, unit, { action, lease, onto, signal, onActivity }) : undefined;
      });
      if (setback || signal.aborted || current() !== decidedOn) return setback;
      // The same action would be chosen again, for ever.
      return { reason: `${action.kind} did nothing to it`, holds: "unit" } as const;
    } catch (error) {
      return signal.aborted ? undefined : setbackOf(error, action, current() !== decidedOn);
    }
  }
  return (context, actions, orders) =>
    actions.map(async (action) => orders.onSettled(action.task, await perform(context, action, orders)));
}
