import type { Outcome } from "./agent-run.js";
import type { Timeouts } from "./run-options.js";

/**
 * Calls `bark` when there has been no beat for too long, or the run is too long. It counts its own ticks and never reads a clock,
 * so a machine that slept for hours has lost one tick.
 */
export function startWatchdog(timeouts: Timeouts, inTool: () => boolean, bark: (outcome: Outcome) => void) {
  const { startTimeoutMs, stallTimeoutMs, toolStallTimeoutMs, runTimeoutMs = Number.POSITIVE_INFINITY } = timeouts;
  const tickMs = Math.min(
    1000,
    ...[startTimeoutMs, stallTimeoutMs, toolStallTimeoutMs, runTimeoutMs].map((ms) => Math.ceil(ms / 10)),
  );
  let started = false;
  let quietMs = 0;
  let ranMs = 0;

  const timer = setInterval(() => {
    const limitMs = inTool() ? toolStallTimeoutMs : started ? stallTimeoutMs : startTimeoutMs;
    quietMs += tickMs;
    ranMs += tickMs;
    if (ranMs >= runTimeoutMs)
      bark({ reason: "capped", note: `the agent was still running after ${runTimeoutMs / 1000}s` });
    if (quietMs < limitMs) return;
    const span = `${limitMs / 1000}s`;
    bark(
      started
        ? { reason: "stalled", note: `the agent printed nothing for ${span}` }
        : { reason: "silent", note: `the agent printed nothing in its first ${span}` },
    );
  }, tickMs);

  return {
    /** The agent showed a sign of life. */
    beat() {
      started = true;
      // The tick that is under way was not all quiet.
      quietMs = -tickMs;
    },
    stop: () => clearInterval(timer),
  };
}
