/** A value that survives `JSON.stringify`. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** No token is in two counts: `input` leaves out the cache, and `output` leaves out reasoning. */
export interface Tokens {
  readonly input: number;
  readonly output: number;
  readonly reasoning: number;
  readonly cache_read: number;
  readonly cache_write: number;
}

/** What has been spent. A part that is left out is unknown. */
export interface Usage {
  readonly tokens?: Tokens;
  /** In US dollars. */
  readonly cost?: number;
}

/** How the agent says that its run ended. */
export interface Ending {
  /** `abandoned-job` is for an agent that does not exit while a job runs. Of a `stop`, the host works it out. */
  readonly reason: "stop" | "length" | "error" | "rate-limited" | "capped" | "start-failed" | "abandoned-job";
  /**
   * `auth`: the key or its account was refused, and the host ends the run at once. `provider`: the provider failed or
   * could not be reached, so the same run may work later. `session-lost`: there is no such session, or its context is full.
   */
  readonly cause?: "auth" | "provider" | "session-lost";
  /** Why, when the reason is not `stop`. Without it the host quotes the end of stderr. */
  readonly note?: string;
}

/** What the agent's CLI, never its model, says of a rate or usage limit. */
export interface Limit {
  /** When it lifts (RFC 3339), if that is known. */
  readonly resetAt?: string;
  /** It covers every model of the account. By default it covers the one that ran. */
  readonly account?: boolean;
  /** How much of it is used, from 0 to 1, while it still lets work through. Absent once it refuses work. */
  readonly used?: number;
}

/** One thing that an agent did, in words that fit any agent. A host skips kinds that it does not know. */
export type Observation =
  /** The conversation's id. Send it again to replace `state`. */
  | { readonly kind: "session"; readonly session: string; readonly state?: Json }
  /** This agent's tool calls cannot be seen, so the whole run is watched as if it were one. */
  | { readonly kind: "opaque" }
  /** One reply from the model. */
  | { readonly kind: "step" }
  /** A message, or with `continues` the next piece of one. The last message is the run's report. */
  | { readonly kind: "text"; readonly text: string; readonly continues?: boolean }
  /** A tool call begins. `command` is for a shell command, `path` for the file that it reads or writes. */
  | {
      readonly kind: "tool";
      readonly id: string;
      readonly name: string;
      readonly command?: string;
      readonly path?: string;
      /** It changes `path`. */
      readonly writes?: boolean;
    }
  | { readonly kind: "tool-end"; readonly id: string }
  /** A command goes on in the background, until the agent has seen its end or has stopped it. */
  | { readonly kind: "job"; readonly id: string; readonly command?: string }
  | { readonly kind: "job-end"; readonly id: string }
  /** A tool call was refused, so it never ran. `write` is the file that it would have changed. */
  | { readonly kind: "denied"; readonly id: string; readonly write?: string }
  /** The total of this run so far, without earlier runs of the session. It replaces the total before it. */
  | {
      readonly kind: "usage";
      /** A count that is left out is 0. */
      readonly tokens?: Partial<Tokens>;
      /** In US dollars. */
      readonly cost?: number;
    }
  /** The last one counts. */
  | ({ readonly kind: "limit" } & Limit)
  /** The last one counts. */
  | ({ readonly kind: "end" } & Ending);
