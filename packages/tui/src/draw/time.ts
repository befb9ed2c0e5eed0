import prettyMs from "pretty-ms";

/** A length of time in its two largest units: `3m 12s`. */
export const duration = (ms: number): string =>
  prettyMs(ms, { unitCount: 2, secondsDecimalDigits: ms < 10_000 ? 1 : 0 });

/** The same in fewer columns: `3m12s`. */
export const showDuration = (ms: number): string => duration(ms < 1000 ? Math.round(ms) : ms).replace(" ", "");

/** How long ago. It counts seconds only where asked, so that a factory at rest is not drawn again every second. */
export function showAge(at: string, now: Date, { seconds = false } = {}): string {
  const ms = Math.max(now.getTime() - Date.parse(at), 0) || 0;
  if (ms >= 60_000) return prettyMs(ms, { compact: true });
  return seconds ? `${Math.floor(ms / 1000)}s` : "<1m";
}

const two = (number: number) => String(number).padStart(2, "0");

export const showDate = (at: Date): string => `${two(at.getMonth() + 1)}-${two(at.getDate())}`;

/** The local time, with the date if that is not today's. */
export function showTime(at: string, now: Date): string {
  const then = new Date(at);
  const clock = [then.getHours(), then.getMinutes(), then.getSeconds()].map(two).join(":");
  return then.toDateString() === now.toDateString() ? clock : `${showDate(then)} ${clock}`;
}
