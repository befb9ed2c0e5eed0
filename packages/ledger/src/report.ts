// The shape of a report. It stands here because `controller` builds one and `tui` shows it, and neither imports the other.
import type { Draft } from "./events/types.js";
import type { Bill } from "./floor/spend.js";
import type { Status } from "./floor/unit.js";

/** A bill without its tokens. `cost` leaves out the `unpriced` runs. */
export type Outlay = Omit<Bill, "tokens">;

/** Where a unit's time goes. */
export type Phase = "agent" | "gauges" | "review" | "landing" | "person" | "waiting";

/** Something about a landed unit that a person may want to see for themselves. */
export interface Look {
  readonly kind:
    | "caveat"
    | "expectations"
    | "proof"
    | "excused"
    | "overruled"
    | "granted"
    | "flaky"
    | "sensitive"
    | "edited"
    | "direction"
    | "finding"
    | "audit"
    | "signal"
    | "unmeasured";
  readonly text: string;
}

/** The size of a change, in files and lines. */
export interface ChangeSize {
  readonly files: number;
  readonly added: number;
  readonly removed: number;
}

/** A unit that landed in a report's period. */
export interface LandedUnit {
  readonly task: string;
  readonly title?: string;
  readonly branch: string;
  readonly commit: string;
  readonly at: string;
  readonly attempts: number;
  /** Null if this clone lacks the commit. */
  readonly size: ChangeSize | null;
  /** How far its gates were seen to depend on the work, in one line. */
  readonly strength: string;
  readonly proof: readonly string[];
  readonly look: readonly Look[];
  /** Of all its runs, those before the period too. */
  readonly outlay: Outlay;
}

/** A unit that moved in a report's period, or is still open. */
export interface ReportedUnit {
  readonly task: string;
  readonly title?: string;
  readonly status: Status;
  readonly needs: readonly string[];
  /** In milliseconds from the period's start. `wasted` marks an attempt that was sent back. */
  readonly spans: readonly {
    readonly phase: Phase;
    readonly from: number;
    readonly to: number;
    readonly wasted?: true;
  }[];
}

/** The start of a unit's diff. */
export interface ReportedDiff {
  readonly task: string;
  readonly text: string;
  /** How many more lines it has. */
  readonly omitted: number;
}

/** What happened in a period, and what waits for a person now. */
export interface Report {
  readonly repository: string;
  readonly covers: "drive" | "since" | "all";
  /** The first and the last thing that happened in the period. Null if nothing did. */
  readonly from: string | null;
  readonly to: string | null;
  readonly inbox: readonly InboxItem[];
  /** Those that deserve a look come first. */
  readonly landed: readonly LandedUnit[];
  readonly caught: readonly {
    readonly task: string;
    readonly attempt?: string;
    readonly at: string;
    readonly text: string;
  }[];
  readonly directions: readonly {
    readonly task: string;
    readonly at: string;
    readonly decision: Draft<"directed">["decision"];
    readonly summary: string;
    readonly rejected: readonly { readonly approach: string; readonly reason: string }[];
    readonly units: readonly string[];
  }[];
  /** Pauses, freezes, reverts and the like. `task` is empty for the factory as a whole. */
  readonly incidents: readonly { readonly task: string; readonly at: string; readonly text: string }[];
  readonly cost: {
    /** The period's runs. The next four add up to it. */
    readonly total: Outlay;
    readonly landed: Outlay;
    readonly waste: Outlay;
    readonly open: Outlay;
    readonly other: Outlay;
    /** Runs before the period, on units that landed in it. */
    readonly earlier: Outlay;
    /** `total` and `earlier`, over the units that landed. A lower bound if either has unpriced runs. */
    readonly per_landed: number | null;
  };
  /** Milliseconds, summed over the units. */
  readonly time: Readonly<Record<Phase, number>>;
  readonly units: readonly ReportedUnit[];
  /** Only when asked for, and only as many as fit. */
  readonly diffs?: readonly ReportedDiff[];
}

/** Some lines of evidence that have one source. */
export interface EvidencePart {
  /** What they are, unless they say so themselves. */
  readonly label?: string;
  readonly lines: readonly string[];
  /** Where to find more, in flywheel's own words. */
  readonly hint?: string;
}

/** Something that waits for a person. */
export interface InboxItem {
  /** More than one if they wait for the same thing, and none if it is about the factory. */
  readonly tasks: readonly string[];
  readonly reason: string;
  readonly evidence: readonly string[];
  /** The same lines, apart by their source. */
  readonly evidence_parts: readonly EvidencePart[];
  /** What to do by hand before the command. */
  readonly first?: string;
  /** What settles it. Words in capitals are for the person to fill in. */
  readonly command: string;
  readonly alternatives: readonly string[];
  /** What each of those commands does, in a few words, where there is a choice. */
  readonly effects?: Readonly<Record<string, string>>;
  /** The other units that cannot land before it is settled. */
  readonly blocks: readonly string[];
}
