import { casual } from "chrono-node/en";

/** A time of day that has only just gone by is today's, not tomorrow's. */
const JUST_PAST = 5 * 60_000;

/** Seconds since 1970 as RFC 3339. */
export const fromEpoch = (seconds: number | undefined): string | undefined =>
  seconds !== undefined && seconds >= 0 && seconds <= 1e11 ? new Date(seconds * 1000).toISOString() : undefined;

/** So many seconds from now, as RFC 3339. */
export const afterSeconds = (seconds: number): string | undefined => fromEpoch(Date.now() / 1000 + seconds);

/** Minutes east of UTC. A zone that is not given or not known is this machine's. */
function offsetAt(instant: Date, timeZone: string | undefined): number {
  try {
    const named = instant.toLocaleString("en", { timeZone, timeZoneName: "longOffset" });
    const [, sign = "+", hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(named) ?? [];
    return (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes));
  } catch {
    return -instant.getTimezoneOffset();
  }
}

/**
 * The time that a CLI's message gives after "resets", "try again" or "regain access", as RFC 3339. It is read in the
 * zone that follows it, or else in `zone`.
 */
export function resetInProse(message: string, zone?: string): string | undefined {
  const [, words, namedZone = zone] =
    /\b(?:resets|try again|regain access) ([^(\n]{1,80})(?:\(([\w/+-]+)\))?/i.exec(message) ?? [];
  if (!words) return undefined;
  const now = new Date();
  const relative = /^in\b/.test(words);
  const instant = relative ? now : new Date(now.getTime() - JUST_PAST);
  const read = (at: Date) =>
    casual.parseDate(words, { instant, timezone: offsetAt(at, namedZone) }, { forwardDate: true });
  const guess = read(now);
  // The clocks may change before then.
  return (guess && !relative ? read(guess) : guess)?.toISOString();
}
