import { isInFlight, type Ledger, type Spend, type StaffMember } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import { type KeptLearning, recentLearnings } from "../operator/feedback/history.js";
import { type GoalProgress, goalsOf } from "../record/goal-progress.js";
import { type Counts, countsOf } from "../record/totals.js";
import type { Action, ActionKind } from "../schedule/actions.js";
import { type Note, recentNotes } from "./notes.js";
import { summarise, type UnitSummary } from "./status.js";

/** Who is taking over. */
export interface TakeoverOptions {
  /** By default `lead`, who is shown everything. */
  readonly role?: string;
  /** How many of the latest notes to give. */
  readonly notes?: number;
  /** How many of the latest learnings to give. */
  readonly learnings?: number;
}

/** What someone needs to take over a factory. */
export interface Takeover {
  readonly role: string;
  readonly counts: Counts;
  readonly spend: Spend;
  readonly staff: readonly StaffMember[];
  readonly goals: readonly GoalProgress[];
  /** The attempts that a live process is running. */
  readonly in_flight: readonly UnitSummary[];
  readonly waiting: readonly Action[];
  readonly next: readonly Action[];
  readonly notes: readonly Note[];
  readonly learnings: readonly KeptLearning[];
}

const CONCERNS = new Map<string, readonly ActionKind[]>([
  ["planner", ["WAIT", "HOLD", "BLOCK"]],
  ["worker", ["DISPATCH", "MARK_LOST"]],
  ["inspector", ["VALIDATE", "REQUEST_INSPECTION"]],
]);

const waits = ({ kind }: Action) => kind === "WAIT" || kind === "HOLD";

/** Sorts the scheduler's actions for one role, and adds what the ledger says of the factory as a whole. */
export function takeoverOf(ledger: Ledger, next: () => readonly Action[], options: TakeoverOptions = {}): Takeover {
  const { role = "lead" } = options;
  const roles = new Set(["lead", ...CONCERNS.keys(), ...ledger.floor().staff.map((member) => member.role)]);
  if (!roles.has(role)) throw new FactoryError("usage", `there is no role "${role}"`, `use ${[...roles].join(", ")}`);
  const goals = goalsOf(ledger);
  const notes = recentNotes(ledger.stream(), options.notes);

  const floor = ledger.floor();
  const actions = next();
  const running = actions.flatMap(({ task, kind }) => {
    const unit = floor.open.get(task);
    return unit && isInFlight(unit) && kind === "WAIT" ? unit : [];
  });
  const own = actions.filter(
    ({ task, kind }) => !running.some(({ id }) => id === task) && (CONCERNS.get(role)?.includes(kind) ?? true),
  );
  return {
    role,
    counts: countsOf(floor),
    spend: floor.totals.spend,
    staff: floor.staff,
    goals,
    in_flight: running.map(summarise),
    waiting: own.filter(waits),
    next: own.filter((action) => !waits(action)),
    notes,
    learnings: recentLearnings(ledger, options.learnings),
  };
}
