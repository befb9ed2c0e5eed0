import type { Entry, Floor, Unit } from "@flywheel-factory/ledger";
import type { Skin } from "../draw/paint.js";

/** Something in the way, and what a person can do about it. */
export interface Trouble {
  readonly reason: string;
  readonly fix?: string;
  readonly commands?: readonly { readonly name?: string }[];
}

/** A unit, with what is known of it beyond the ledger. */
export interface UnitRow {
  readonly unit: Unit;
  /** What the scheduler would do with it. */
  readonly step?: Trouble & { readonly kind: string };
  /** Why it will not move by itself. */
  readonly concern?: Trouble;
  /** A live process is working on it. */
  readonly busy?: boolean;
  readonly line?: string;
  /** What its running agent last said or did, or the gate that is running. */
  readonly activity?: { readonly line?: string; readonly at?: string; readonly cost?: number };
}

/** What is true outside the ledger. */
export interface Overview {
  readonly now: Date;
  readonly skin: Skin;
  /** The open units, and any closed one that needs a person. */
  readonly units: readonly UnitRow[];
  readonly driving: boolean;
  readonly frozen?: Trouble & { readonly terms: string };
  /** The target branch fails its own gates. */
  readonly redBase?: Trouble;
  readonly lowDisk?: Trouble;
  readonly paused: readonly {
    readonly account: string;
    readonly model?: string;
    readonly until: string;
    readonly reason: string;
  }[];
  readonly workers: readonly {
    readonly name: string;
    readonly adapter: string;
    readonly model?: string;
    readonly max_parallel: number;
    readonly pause?: { readonly until: string };
  }[];
  readonly lines: readonly {
    readonly name: string;
    readonly worker?: string;
    readonly owns: readonly string[];
    readonly wip: number;
  }[];
}

/** The last 24 hours. */
export interface Day {
  /** How many units landed in each hour, oldest first. */
  readonly landed: readonly number[];
  readonly attempts: number;
  readonly spend: Floor["totals"]["spend"];
  /** The day began before the part of the ledger that has been read. */
  readonly isPartial: boolean;
}

/** All that a factory's state and its trouble are judged from. */
export interface Sight extends Overview {
  readonly floor: Floor;
}

/** The factory at one moment. */
export interface Scene extends Sight {
  readonly root: string;
  /** The ids of the briefs that no unit has been planned from. */
  readonly unplanned: readonly string[];
  /** The open units, the most pressing first, then the closed ones that have been read, the latest first. */
  readonly units: readonly UnitRow[];
  /** How many units there are, read or not. */
  readonly total: number;
  /** The ledger's latest lines, the latest first. */
  readonly events: readonly Entry[];
  readonly day: Day;
}
