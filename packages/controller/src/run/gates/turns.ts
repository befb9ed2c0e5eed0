import type { Turns } from "@flywheel-factory/gauges";
import { wantsQuiet } from "@flywheel-factory/gauges/internal";
import { isInFlight } from "@flywheel-factory/ledger";
import { refused } from "../../basics/error.js";
import { durationMs } from "../../config/schema.js";
import type { Context } from "../context.js";
import { isLeased } from "../lease.js";

const locksOf = ({ layout }: Context) => layout.lock("gates");

/** How the gates of this factory take turns, whichever process runs them. */
export function turnsOf(context: Context): Turns {
  const { gates, limits } = context.config;
  return {
    dir: locksOf(context),
    maxParallel: gates.max_parallel,
    quietWaitMs: durationMs(limits.quiet_wait),
    async agentsRunning() {
      let running = false;
      // A dispatch asks about quiet under the ledger's lock, so under that lock none can be half-way.
      await context.ledger.append((floor) => {
        running = [...floor.open.values()].some((unit) => isInFlight(unit) && isLeased(context, unit.id));
        return [];
      });
      return running;
    },
  };
}

/** Whether a quiet gate is running, or waiting to. */
export const isQuietTime = (context: Context): boolean => wantsQuiet(locksOf(context));

export function refuseInQuietTime(context: Context): void {
  if (isQuietTime(context))
    throw refused("quiet", "a quiet gate has the machine to itself", "run it again once that gate ends");
}
