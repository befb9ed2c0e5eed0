import type { Writable } from "node:stream";

/** Environment variables. `undefined` means unset. */
export type Env = Readonly<Record<string, string | undefined>>;

/** A program to start in the request's directory. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  /** Changes to the request's environment. */
  readonly env?: Env;
  /** Told each piece of what the program prints on stderr, which the host logs anyway. */
  onStderr?(chunk: Uint8Array): void;
}

/** A running program. Both pipes stay open, so an adapter can hold a dialogue with it. */
export interface AgentProcess {
  /** Writing to a program that has gone is harmless. */
  readonly stdin: Writable;
  readonly stdout: AsyncIterable<Uint8Array>;
  /** The exit status as a shell gives it: 128 plus the signal's number when a signal ended it. */
  readonly exit: Promise<number>;
  /** Ends a program that has done all its work and does not exit. Its status then counts as 0. */
  dismiss?(): void;
}

/** What an adapter is lent for one run. */
export interface Host {
  /** Starts a program. The host watches it, logs its output, and ends it with all that it started. */
  spawn(launch: Launch): AgentProcess;
  /** Adds to the run's raw stream, for output that came from no spawned program. */
  record(output: string | Uint8Array): void;
  /** Aborted when the host ends the run. Only work outside spawned programs needs to heed it. */
  readonly signal: AbortSignal;
}
