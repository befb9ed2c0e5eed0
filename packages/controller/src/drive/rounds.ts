import { setTimeout as sleep } from "node:timers/promises";

/** Node takes a longer delay for 1 ms. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Does a round, and another after each pause, until `signal` says otherwise. With no interval there is only one. */
export async function inRounds(
  intervalMs: number | undefined,
  signal: AbortSignal | undefined,
  round: () => Promise<void>,
) {
  while (!signal?.aborted) {
    await round();
    if (intervalMs === undefined) return;
    await sleep(Math.min(intervalMs, LONGEST_TIMER_MS), undefined, { signal }).catch(() => undefined);
  }
}
