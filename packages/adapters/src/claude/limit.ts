import type { Limit } from "../contract/observation.js";
import { fromEpoch, resetInProse } from "../streams/reset-time.js";
import type { LimitInfo } from "./events.js";

/** Windows such as `seven_day_opus` are of one model. */
const coversAccount = (window = "five_hour") => ["five_hour", "seven_day", "overage"].includes(window);

/** The window that refuses work, or else the fullest. Nothing while paid extra usage lets work through. */
export function limitOf(info: LimitInfo): Limit | undefined {
  if (info.isUsingOverage) return undefined;
  if (info.status === "rejected")
    return { resetAt: fromEpoch(info.resetsAt), account: coversAccount(info.rateLimitType) };
  const [fullest] = [[info.rateLimitType, info] as const, ...Object.entries(info.unifiedWindows ?? {})]
    .flatMap(([name, { utilization, resetsAt }]) => (utilization === undefined ? [] : { name, utilization, resetsAt }))
    .sort((a, b) => b.utilization - a.utilization);
  return (
    fullest && {
      used: Math.min(1, fullest.utilization),
      resetAt: fromEpoch(fullest.resetsAt),
      account: coversAccount(fullest.name),
    }
  );
}

/** The limit in the CLI's message for a 429, for when no event told of it. */
export const limitInResult = (message: string, zone: string | undefined): Limit => ({
  resetAt: resetInProse(message, zone),
  account: /hit your (session |weekly |usage )?limit|out of extra usage|usage limit reached|API usage limit/i.test(
    message,
  ),
});
