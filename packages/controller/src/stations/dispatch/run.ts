import { setTimeout as sleep } from "node:timers/promises";
import { type Draft, hasUntold, type Unit } from "@flywheel-factory/ledger";
import { FactoryError, troubleOf } from "../../basics/error.js";
import { atStation } from "../../run/at-station.js";
import { followBrief } from "../../run/briefs/follow-brief.js";
import { type Context, requireUnit } from "../../run/context.js";
import { dispatch } from "./dispatch.js";
import type { RunOptions } from "./options.js";
import { usualDelta } from "./orders.js";

/** A timer stands still while the machine sleeps, so the clock is read again this often. */
const LONGEST_NAP_MS = 5000;

/** A watchdog's timeout is the caller's own limit, so that ends the command. */
const canGoOn = ({ reason, cause }: Draft<"finished">) =>
  reason === "rate-limited" ||
  (reason === "error" && cause === "provider") ||
  cause === "job" ||
  cause === "session-lost";

/**
 * Runs an attempt on a unit, and returns how it finished. After a limit, a provider's error or the loss of its
 * session it goes on as a drive would: with a fallback, once the pause is over, or in a fresh session.
 */
export function run(context: Context, task: string, options: RunOptions = {}): Promise<Draft<"finished">> {
  return atStation(context, task, async (unit, lease) => {
    if (options.resume && !unit.attempt?.session) {
      throw new FactoryError("usage", `${task} has no session to resume`, `flywheel run ${task}`);
    }
    const delta = options.delta ?? (options.resume ? usualDelta(context, task) : undefined);
    const attempt = async (current: Unit, how: RunOptions) =>
      dispatch(context, await followBrief(context, current, options.session), { ...how, delta }, lease);
    let finished = await attempt(unit, options);

    const again = { ...options, resume: true, base: undefined, worker: undefined };
    const wasSteered = () =>
      !options.signal?.aborted && finished.reason === "interrupted" && hasUntold(requireUnit(context, task));
    while (canGoOn(finished) || wasSteered()) {
      try {
        finished = await attempt(requireUnit(context, task), again);
      } catch (error) {
        const { code, until } = troubleOf(error);
        if (code !== "refused") throw error;
        if (!until) break;
        const left = Date.parse(until) - context.now().getTime();
        await sleep(Math.min(Math.max(left, 0), LONGEST_NAP_MS), undefined, { signal: options.signal });
      }
    }
    return finished;
  });
}
