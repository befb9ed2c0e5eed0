import type { AgentRun } from "@flywheel-factory/agents";

/** What the factory knows of a run, beyond its agent's account. */
export interface Circumstances {
  /** It was asked to go on in an earlier session. */
  readonly resumed?: boolean;
  /** It changed a file. */
  readonly wrote?: boolean;
  /** The attempt before it began on the work, and did not stop cleanly. */
  readonly diedBefore?: boolean;
}

/**
 * The run, with its end laid where it belongs. One that failed before its model did anything says nothing of the work,
 * whatever its agent called that. Every run comes through here, in any role and from any machine.
 */
export function withBlame(run: AgentRun, { resumed, wrote, diedBefore }: Circumstances = {}): AgentRun {
  // A fresh session would only go the way of one that was fresh itself, and got nowhere.
  const cause = run.cause === "session-lost" && !resumed && !wrote ? undefined : run.cause;
  // Of an agent whose tool calls cannot be seen, the only other signs are its files and how it fared on this work before.
  const hasBegun = run.steps > 0 || run.report !== "" || (run.commands === undefined && (wrote || diedBefore));
  if (cause || hasBegun) return { ...run, cause };
  switch (run.reason) {
    case "error":
      // The session may be what is refused. If a fresh one is refused too, it is the worker.
      return { ...run, reason: "start-failed", cause: resumed ? "session-lost" : undefined };
    case "silent":
    case "stalled":
    case "capped":
      return { ...run, cause: "provider" };
    default:
      return { ...run, cause };
  }
}
