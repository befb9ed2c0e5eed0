import type { Adapter, Request, Session, Usage } from "@flywheel-factory/adapters";
import type { Lock, Sandbox } from "@flywheel-factory/workcell";
import type { Price } from "./price.js";

/** How long an agent may show no sign of life. Time that the machine spends asleep does not count. */
export interface Timeouts {
  /** Before its first output. */
  readonly startTimeoutMs: number;
  /** After that. */
  readonly stallTimeoutMs: number;
  /** While a tool call is open, and throughout when the adapter cannot see tool calls. */
  readonly toolStallTimeoutMs: number;
  /** How long the whole run may take, however lively. By default for ever. */
  readonly runTimeoutMs?: number;
}

/** The request for the adapter, and how to watch over it. */
export interface RunAgentOptions extends Omit<Request, "readOnlyDir">, Timeouts {
  readonly adapter: Adapter;
  /** The file that the agent's raw stdout is appended to: of more than 12 MiB, the start and the end. */
  readonly streamPath: string;
  /** The file that its stderr is appended to. */
  readonly errorPath: string;
  /** Ends the run as `interrupted`. */
  readonly signal?: AbortSignal;
  /** Ends the run as `capped`, with cause `budget` and the signal's reason as the note, unless its last reply is in. */
  readonly overBudget?: AbortSignal;
  /** What the model's tokens cost, for an agent that does not say. */
  readonly price?: Price;
  /** Locks that stay held for as long as the agent's processes live. */
  readonly holds?: readonly Lock[];
  /** Confines every process that the adapter starts. */
  readonly sandbox?: Sandbox;
  /** Called once, as soon as the session is known. If it fails, so does the run. */
  onSession?(session: Session): void | Promise<void>;
  /** Called with what the run has spent so far, whenever the agent says. */
  onUsage?(usage: Usage): void;
  /** Called with a few words, safe for a terminal, on what the agent is doing now. */
  onActivity?(line: string): void;
  /** Called with each next piece of a readable account of the run. It is the agent's text, as it is. */
  onTranscript?(text: string): void;
}
