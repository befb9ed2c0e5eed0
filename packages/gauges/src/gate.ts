import type { Sandbox } from "@flywheel-factory/workcell";

/** A command that must exit 0. */
export interface Gate {
  readonly id: string;
  readonly command: string;
  /** Variables for this gate alone. */
  readonly env?: Readonly<Record<string, string>>;
  /** It runs alone: no other gate, and no agent. */
  readonly quiet?: boolean;
  /** Names that no other running gate may hold. */
  readonly resources?: readonly string[];
  /** It may fail if the base fails too and, with `failMatch`, in every line that matches. */
  readonly vsBase?: { readonly failMatch?: string };
  /** It measures something outside the tree, so its reading is never reused. */
  readonly live?: boolean;
}

/** A `vs-base` gate that failed, beside its run on the base. */
export interface Comparison {
  readonly base: string;
  readonly baseRc: number;
  readonly baseLogPath: string;
  /** How many different lines match `failMatch` in each run, and those that the base lacks. */
  readonly failing: number;
  readonly baseFailing: number;
  readonly added: readonly string[];
}

/** A gate's result. Go by `result`: `rc` is not 0 in a pass that the base excuses, and can be 0 after a timeout. */
export interface Reading extends Gate {
  readonly result: "pass" | "fail" | "inconclusive";
  /** Why it is no plain pass. Only `code` is the work's fault. */
  readonly cause?: "code" | "flaky" | "base" | "environment";
  /** What made it inconclusive, and what would mend that. */
  readonly note?: string;
  readonly fix?: string;
  /** -1 if it never ran. */
  readonly rc: number;
  readonly timedOut: boolean;
  /** The command exited 0, and `rc` is that of a stage which a pipe hid. */
  readonly masked?: boolean;
  /** The hosts that its sandbox kept it from. */
  readonly refusedHosts?: readonly string[];
  readonly durationMs: number;
  /** The folder that it ran in. */
  readonly dir: string;
  /** The file that holds its output, and that file's SHA-256. */
  readonly logPath: string;
  readonly sha256: string;
  /** How many bytes the middle of that file lacks, if the output was too long to keep. */
  readonly leftOut?: number;
  /** The output of a flaky gate's failure. */
  readonly firstLogPath?: string;
  readonly comparison?: Comparison;
}

/** What the gates of every process that names the same `dir` share. */
export interface Turns {
  /** The folder of the locks. */
  readonly dir: string;
  /** How many gates may run at once. By default any number. */
  readonly maxParallel?: number;
  /** How long a quiet gate waits for the other gates, and for `agentsRunning` to say no. */
  readonly quietWaitMs: number;
  agentsRunning?(): Promise<boolean>;
}

/** Which gates to run, and how. */
export interface GateRun {
  readonly gates: readonly Gate[];
  /** A build step that runs before them, as the gate `prepare`. */
  readonly prepare?: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The names, or `PREFIX*`, of the variables that gates inherit. By default all. */
  readonly envAllow?: readonly string[];
  /** Where `gate-ID.log` is written for each gate. */
  readonly logDir: string;
  readonly timeoutMs: number;
  /** Without it, no gate waits for another. */
  readonly turns?: Turns;
  readonly signal?: AbortSignal;
  /** Told when a gate has its turn and starts. What it returns is released when that gate ends. */
  readonly onGate?: (gate: Gate) => { release(): void };
  /** Confines the gates and the install, each of which can still write to the folder that it runs in. */
  readonly sandbox?: Sandbox;
}
