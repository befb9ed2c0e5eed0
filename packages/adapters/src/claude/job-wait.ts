import type { Observation } from "../contract/observation.js";
import { emitted } from "../streams/emitted.js";

/**
 * When its model finishes, Claude Code waits for the background shells and wakes the model as each one ends. For a
 * server that is for ever, so the run is ended once it has waited for `ms`.
 */
export const withJobWait = (run: AsyncIterable<Observation>, ms: number): AsyncIterable<Observation> =>
  emitted(async (emit) => {
    const jobs = new Map<string, string | undefined>();
    let timer: NodeJS.Timeout | undefined;
    for await (const seen of run) {
      if (seen.kind === "job") jobs.set(seen.id, seen.command);
      if (seen.kind === "job-end") jobs.delete(seen.id);
      if (["session", "job-end", "end"].includes(seen.kind)) clearTimeout(timer);
      if (seen.kind === "end" && seen.reason === "stop" && jobs.size > 0) {
        const note = `it finished, and ${ms / 1000}s later this still ran in the background: ${[...jobs.values()].join("; ")}`;
        timer = setTimeout(() => emit([{ kind: "end", now: true, reason: "abandoned-job", note }]), ms).unref();
      }
      await emit([seen]);
    }
    clearTimeout(timer);
  });
