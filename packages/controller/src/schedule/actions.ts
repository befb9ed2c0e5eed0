import type { Floor } from "@flywheel-factory/ledger";
import type { Config } from "../config/schema.js";
import type { Allowance } from "./limits/caps.js";
import type { Assignment } from "./routing/assign.js";
import type { Hold } from "./waits/hold.js";
import { endingOf, holdOf } from "./waits/table.js";
import type { Wait } from "./waits/wait.js";

/** What can be done to a unit. `WAIT` and `HOLD` do nothing: one ends by itself, the other needs a person. */
export type ActionKind = StationKind | "WAIT" | "HOLD";

/** The stations, in the order in which a unit is offered to them. The first four put it back on its feet. */
export const STATION_ORDER = [
  "MARK_LOST",
  "REBASE",
  "BLOCK",
  "DIRECT",
  "DISPATCH",
  "VALIDATE",
  "REVIEW",
  "REQUEST_INSPECTION",
  "AUDIT",
  "REQUEST_APPROVAL",
  "LAND",
] as const;

export type StationKind = (typeof STATION_ORDER)[number];

/** The next step for one unit, with its reason. */
export interface Action {
  readonly kind: ActionKind;
  readonly task: string;
  readonly attempt?: string;
  readonly reason: string;
  /** What a person can do about a `HOLD`. */
  readonly fix?: string;
  /** What to do before the first of the `commands`. */
  readonly first?: string;
  /** The same as commands, the likeliest first. */
  readonly commands?: Hold["commands"];
  /** When a `WAIT` for the clock ends. A drive stays up for it. */
  readonly until?: string;
  /** Who runs a `DISPATCH`. Without it the station chooses. */
  readonly assignment?: Assignment;
}

export type Step = Omit<Action, "task" | "attempt">;

/** The step of a unit that waits. */
export function waiting(wait: Wait, task?: string): Step {
  const hold = holdOf(wait, task);
  return { kind: hold.until || endingOf(wait) === "turn" ? "WAIT" : "HOLD", ...hold };
}

export const turn = (why: string, until?: string): Step => waiting({ kind: "turn", why, until });

export const heldBy = (hold: Hold): Step => waiting({ kind: "trouble", hold });

/** What is true outside the ledger. */
export interface World {
  /** The units that a live process is working on, with the action where it is known. */
  readonly busy: ReadonlyMap<string, ActionKind | undefined>;
  /** Who will run each attempt whose cell is being set up. */
  readonly starting?: ReadonlyMap<string, Assignment>;
  /** Units, and briefs that never became units, that this drive has set aside. */
  readonly held: ReadonlyMap<string, Hold>;
  /** Why no agent should be started at all. */
  readonly agentsHeld?: Hold;
  /** Why no attempt should start, until there is room again. */
  readonly lowDisk?: Hold;
  /** The workers that this drive has found unable to run, by name. */
  readonly workersHeld?: ReadonlyMap<string, Hold>;
  /** This drive's own caps. */
  readonly allowance?: Allowance;
  /** No unit is to be started: only those that have had an attempt go on. */
  readonly onlyBegun?: boolean;
  /** This drive lands nothing that a person has not approved. */
  readonly approve?: boolean;
  /** This drive lands through pull requests. */
  readonly ships?: boolean;
  /** This drive stops at `passed`. */
  readonly noLand?: boolean;
  /** A quiet gate is running, or waiting to. */
  readonly quiet?: boolean;
  /** This drive has yet to learn whether the tip is green. */
  readonly baseUnchecked?: boolean;
}

/** The scheduler: a pure function that gives one action for each open unit. */
export type Decide = (floor: Floor, world: World, config: Config, now: Date) => readonly Action[];
