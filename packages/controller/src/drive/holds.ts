import type { Floor } from "@flywheel-factory/ledger";
import type { Hold } from "../schedule/waits/hold.js";
import type { Setback } from "../stations/setback.js";

const RETRY_MS = { unit: Number.POSITIVE_INFINITY, need: Number.POSITIVE_INFINITY, moment: 3000, rival: 200 };

/** How long a drive that stays up waits before it tries a worker or a unit again, as after a bad key. */
export const HOLD_MS = 15 * 60_000;

/** What one drive has set aside. None of it is recorded: the next drive tries everything again, and a service does after `lifeMs`. */
export function openHolds(lifeMs = Number.POSITIVE_INFINITY) {
  const units = new Map<string, Setback & { retryAt: number; seq?: number }>();
  const workersHeld = new Map<string, Hold>();
  let clearedAt = performance.now();
  let lastTip: string | undefined;
  let agentsHeld: Hold | undefined;
  return {
    /** A unit's hold lasts only while it is as the event `seq` left it, since a person may mend it. */
    add(task: string, setback: Setback, seq?: number): void {
      if (setback.worker) workersHeld.set(setback.worker, setback);
      if (setback.holds === "agents") agentsHeld ??= setback;
      else if (setback.holds !== "worker")
        units.set(task, {
          ...setback,
          seq,
          ...(setback.holds === "need" && { behind: lastTip }),
          retryAt: performance.now() + RETRY_MS[setback.holds],
        });
    },
    lift: (task: string) => void units.delete(task),
    /** Lets the units that waited behind another tip try again. */
    tipIs(tip: string): void {
      lastTip = tip;
      for (const [task, { behind = tip }] of units) if (behind !== tip) units.delete(task);
    },
    /** Whether a unit waits only for another process, which will end by itself. */
    awaitsRival: () => [...units.values()].some(({ holds }) => holds === "rival"),
    current(floor: Floor, now: Date, others: ReadonlyMap<string, Hold> = new Map()) {
      if (performance.now() - clearedAt >= lifeMs) {
        units.clear();
        workersHeld.clear();
        [agentsHeld, clearedAt] = [undefined, performance.now()];
      }
      for (const [task, { retryAt, until = "", seq }] of units) {
        const isMended = seq !== undefined && floor.unit(task)?.order.updated !== seq;
        if (isMended || retryAt <= performance.now() || Date.parse(until) <= now.getTime()) units.delete(task);
      }
      return { agentsHeld, workersHeld, held: new Map<string, Hold>([...units, ...others]) };
    },
  };
}

export type Holds = ReturnType<typeof openHolds>;
