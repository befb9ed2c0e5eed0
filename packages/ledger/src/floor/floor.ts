import type { Position } from "../chain/link.js";
import type { Draft, Goal } from "../events/types.js";
import type { Audits } from "./audits.js";
import type { Learned } from "./learnings.js";
import type { Pause } from "./pauses.js";
import type { Score } from "./scores.js";
import type { Spend, Tally } from "./spend.js";
import type { Unit } from "./unit.js";

/** Sums over the whole ledger. */
export interface Totals {
  readonly landed: number;
  readonly withdrawn: number;
  readonly spend: Spend;
}

/** Who last took a role. */
export interface StaffMember {
  readonly role: string;
  readonly session: string;
  readonly model?: string;
  readonly since: string;
}

/** The last claim by a lead on one file of one checkout. */
export interface LeadEdit {
  readonly workdir: string;
  readonly path: string;
  /** Git's hash of the content that was claimed, or `deleted`. */
  readonly hash: string;
  readonly session: string;
  readonly at: string;
  readonly seq: number;
}

/** What is known of the commit that new units start from. */
export interface BaseCheck extends Pick<Draft<"base_checked">, "branch" | "commit" | "tree" | "checks"> {
  /** The set-up, build step or integration gates that do not pass there. */
  readonly red: Draft<"base_checked">["readings"];
}

/** No agent starts under a freeze. */
export interface Freeze extends Pick<Draft<"suspended">, "session" | "note" | "until" | "stop" | "reason"> {
  readonly since: string;
}

/** The freeze that is in force, if one is. */
export const freezeOf = ({ freeze }: Summary, now: Date): Freeze | undefined =>
  freeze?.until !== undefined && Date.parse(freeze.until) <= now.getTime() ? undefined : freeze;

/** What the floor knows of the factory as a whole. */
export interface Summary extends FactoryNotes {
  /** The ledger's identity, from its first line. */
  readonly id: string;
  readonly totals: Totals;
  readonly goals: readonly Goal[];
  readonly staff: readonly StaffMember[];
  /** The latest freeze that nobody has ended. Its time may have passed: see `freezeOf`. */
  readonly freeze?: Freeze;
  readonly pauses: readonly Pause[];
  /** The branch that the latest drive was working towards. */
  readonly target?: string;
}

/**
 * What the rules and the stations keep about the factory for their own use.
 * @internal
 */
interface FactoryNotes {
  /** The acceptance commands that failed at each goal's last check, where any did. */
  readonly unmet?: readonly { readonly goal: string; readonly commands: readonly string[] }[];
  readonly edits: readonly LeadEdit[];
  /** From the latest check of the base, or the latest landing that was measured. */
  readonly base?: BaseCheck;
  /** The controller's latest sign of life. */
  readonly health?: Draft<"health">["health"] & { readonly at: string };
  readonly scores: readonly Score[];
  readonly audits?: Audits;
  readonly learned: Learned;
  /** Every path that a brief has had carried into a cell. Its secrets may be in a log long after the unit has closed. */
  readonly carried?: readonly string[];
  /** The runs that were for no unit, such as a planner's. */
  readonly overhead: Tally;
  /** Where in the ledger the latest drive that did anything began. */
  readonly drive?: { readonly seq: number; readonly at: string };
  /** When the latest attempt was dispatched. */
  readonly dispatchedAt?: string;
}

/** The state of the factory, folded from the ledger. */
export interface Floor extends Summary {
  /** How far the ledger has been read. */
  readonly position: Position;
  readonly updatedAt: string;
  /** The units that have neither landed nor been withdrawn, in the order in which they were planned. */
  readonly open: ReadonlyMap<string, Unit>;
  /** A unit, open or closed. */
  unit(id: string): Unit | undefined;
  /** Every unit: the open ones, then the closed ones in no set order. It reads all of history. */
  units(): Iterable<Unit>;
}
