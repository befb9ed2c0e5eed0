import type { Entry, Floor, InboxItem, Learning, Position } from "@flywheel-factory/ledger";
import type { Metrics } from "@flywheel-factory/ledger/metrics";
import type { FleetRow } from "./glance.js";
import type { Overview } from "./scene.js";

/** What a person can do from the view. */
export type Verb =
  | "validate"
  | "pass"
  | "rework"
  | "approve"
  | "reject"
  | "answer"
  | "steer"
  | "retry"
  | "stop"
  | "withdraw"
  | "suspend"
  | "thaw";

/** One action that a person has confirmed. `task` is empty if it is about the factory. */
export interface Order {
  readonly verb: Verb;
  readonly task: string;
  readonly text: string;
}

/** What an action printed, and whether it went well. A refusal is thrown. */
export interface Outcome {
  readonly ok: boolean;
  readonly lines: readonly string[];
}

/** What is read only while a page shows it, by the name of the reading. */
export interface Readings {
  readonly inbox: readonly InboxItem[];
  readonly learnings: readonly (Learning & { readonly at: string; readonly dismissed?: string })[];
  /** Of one unit or, with no argument, of all. */
  readonly checkpoints: readonly {
    readonly task: string;
    readonly attempt: string;
    readonly commit: string;
    readonly at: string;
  }[];
  /** The argument is `TASK/ATTEMPT`. */
  readonly checkpoint: string;
  readonly search: readonly {
    readonly source: string;
    readonly task: string;
    readonly path: string;
    readonly line: number;
    readonly text: string;
  }[];
  readonly story: readonly {
    readonly event: Entry;
    readonly evidence: readonly {
      readonly what: string;
      readonly path: string;
      readonly state: string;
      readonly excerpt?: string;
    }[];
  }[];
  /** The argument is the window. */
  readonly metrics: Metrics;
  readonly fleet: readonly FleetRow[];
  readonly brief: string;
  /** The argument is `TASK/ATTEMPT`, with no attempt for the latest. */
  readonly log: {
    readonly attempt: string;
    /** Those of the unit that have a log, oldest first. */
    readonly attempts: readonly string[];
    readonly text: string;
    readonly isCut: boolean;
  };
  /** The argument is `PATH:LINE`. */
  readonly around: { readonly first: number; readonly lines: readonly string[] };
  readonly diff: string;
}

/** One factory, as the view is handed it. */
export interface Source {
  readonly root: string;
  floor(): Floor;
  tail(count: number): { readonly records: readonly Entry[]; readonly end: Position };
  events(from?: Position): Iterable<Entry>;
  overview(): Overview;
  unplanned(): readonly string[];
  readonly read: { readonly [Name in keyof Readings]: (argument: string) => Promise<Readings[Name]> };
  /** Without it the view only looks. */
  readonly act?: (order: Order) => Promise<Outcome>;
  /** Keys of the user's own, each with the view that it opens. */
  readonly hotkeys: Readonly<Record<string, string>>;
  /** Opens this factory afresh, or another one. */
  open(root: string): Promise<Source>;
}
