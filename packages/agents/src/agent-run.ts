import type { Ending, Json, Limit, Tokens } from "@flywheel-factory/adapters";

/** Why a run ended. The words beyond an adapter's are the watchdogs', but the last two are the caller's. */
export type FinishReason = Ending["reason"] | "silent" | "stalled" | "interrupted" | "suspended";

/** What one run of an agent came to. */
export interface AgentRun {
  readonly reason: FinishReason;
  /** An adapter's cause, or the caller's: the run met its cap (`budget`), or the `disk` ran low. */
  readonly cause?: Ending["cause"] | "budget" | "disk";
  /** The exit status as a shell gives it. Absent when no process ran. */
  readonly rc?: number;
  /** Why, when the reason is not `stop`. */
  readonly note?: string;
  /** The agent's last word on a rate or usage limit. */
  readonly limit?: Limit;
  readonly session?: string;
  /** To hand back with `session` on a resume. */
  readonly state?: Json;
  /** How many times the model replied. */
  readonly steps: number;
  readonly tokens?: Tokens;
  /** In US dollars, for this run alone. An unknown cost is absent, never 0. */
  readonly cost?: number;
  /** The agent's last message; of a long one, its end. */
  readonly report: string;
  /** Its first `PLAN ` lines, if they came within 20 steps. */
  readonly plan?: string;
  /** The latest shell commands that it ran. Undefined when the adapter cannot see them. */
  readonly commands: string[] | undefined;
  /** Files that it tried to write and was not allowed to. */
  readonly deniedWrites: string[];
  /** The tool calls that were refused, in a few words each. */
  readonly denied: string[];
  /** The hosts that its sandbox kept it from, if there were any. */
  readonly refusedHosts?: string[];
  /** The paths outside its folder that its file tools read, and those that they wrote. */
  readonly strayed: { readonly reads: string[]; readonly writes: string[] };
}

/** The part of a run that says how it ended. */
export type Outcome = Pick<AgentRun, "reason" | "cause" | "note">;
