import { setTimeout } from "node:timers/promises";
import type { BaseWatch } from "./base-watch.js";
import type { Line } from "./line.js";
import type { LineOrders } from "./orders.js";
import type { Rested, Tick } from "./tick.js";

const TICK_MS = 250;
/** While it only waits for the clock, which may be hours. */
const SLOW_TICK_MS = 2000;
/** Deciding costs a little for each open unit, so the line rests this many times as long before it decides again. */
const REST_PER_DECISION = 12;

const sleep = (ms: number, signal: AbortSignal) => ms > 0 && setTimeout(ms, undefined, { signal }).catch(() => {});

/** Gives the last part of a drive's tick, which also polls the forge and pursues the goals. */
export function openRest(line: Line, base: BaseWatch, orders: LineOrders): Tick["rest"] {
  const { holds, signal, busy } = line;
  const { intake, goalWatch, forge, target, service, watch, onRest } = orders;
  const told = new WeakSet<object>();
  let [hasSaidSo, isFirst] = [false, true];

  async function findsMoreWork(): Promise<boolean> {
    try {
      return !signal.aborted && (await goalWatch.advance(target.branch, signal));
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    }
  }

  /** A drive that stays up says once that it has nothing to do. */
  async function watchOn(): Promise<Rested> {
    if (!hasSaidSo) onRest?.(goalWatch.checks().filter((check) => !told.has(check)));
    for (const check of goalWatch.checks()) told.add(check);
    hasSaidSo = true;
    await sleep(2 * TICK_MS, line.news());
    return "working";
  }

  return async ({ world, now, takenAt }, actions, decidedAt) => {
    hasSaidSo &&= busy.size === 0;
    const awaitsOthers = world.busy.size > 0 || world.quiet || holds.awaitsRival() || intake.unsettled();
    const alarm = actions.reduce((first, { until }) => (until ? Math.min(first, Date.parse(until)) : first), Infinity);
    const untilAlarm = alarm - now.getTime();
    const isStill = busy.size === 0 && !base.checking();
    const isOver = signal.aborted || (!awaitsOthers && untilAlarm > (service ? SLOW_TICK_MS : Number.MAX_VALUE));
    const occasion = { onto: target.branch, held: new Set(world.held.keys()), signal, onEnd: line.wake };
    // Polls by the clock would keep a line from ending, so one that is about to end makes none.
    if (isFirst || watch || !isStill || !isOver) forge?.keepUp(occasion);
    isFirst = false;
    const isQuiet = isStill && !forge?.catchUp(occasion);
    if (isQuiet && isOver && (await findsMoreWork())) return "working";
    if (isQuiet && isOver) return watch && !signal.aborted ? watchOn() : "idle";

    const tickMs = isQuiet && !awaitsOthers && !watch ? SLOW_TICK_MS : TICK_MS;
    await sleep(Math.min(tickMs, Math.max(untilAlarm, 10)), line.news());
    const restMs = Math.min((decidedAt - takenAt) * REST_PER_DECISION, SLOW_TICK_MS);
    if (busy.size > 0) await sleep(takenAt + restMs - performance.now(), signal);
    return "working";
  };
}
