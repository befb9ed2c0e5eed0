import type { Entry, Floor, Ledger, Spend, StaffMember } from "@flywheel-factory/ledger";
import { textIn } from "../record/fields.js";
import { type GoalProgress, goalsOf } from "../record/goal-progress.js";
import { type Counts, countsOf } from "../record/totals.js";
import { summarise, type UnitSummary } from "./status.js";

/** Something that was put on the record for whoever comes next. */
export interface Note {
  readonly ts: string;
  readonly task?: string;
  readonly session?: string;
  readonly note: string;
}

/** What `state`, `handoff` and `context` say of the factory as a whole. It depends on the ledger alone. */
export interface FactorySummary {
  readonly counts: Counts;
  readonly spend: Spend;
  readonly staff: readonly StaffMember[];
  readonly goals: readonly GoalProgress[];
  /** The latest, oldest first. */
  readonly notes: readonly Note[];
}

function recentNotes(entries: Iterable<Entry>, count: number): Note[] {
  const notes: Note[] = [];
  for (const entry of entries) {
    const note = entry.kind === "note" ? textIn(entry, "note") : undefined;
    if (note) notes.push({ ts: entry.ts, task: textIn(entry, "task"), session: textIn(entry, "session"), note });
    if (notes.length > count) notes.shift();
  }
  return notes;
}

export function summaryOf(ledger: Ledger, noteCount = 5): FactorySummary {
  const goals = goalsOf(ledger);
  const notes = recentNotes(ledger.stream(), noteCount);
  const floor = ledger.floor();
  return { counts: countsOf(floor), spend: floor.totals.spend, staff: floor.staff, goals, notes };
}

/** Every unit, open or closed, by id. It is apart from the summary because it reads all of them. */
export const everyUnit = (floor: Floor): readonly UnitSummary[] =>
  Array.from(floor.units(), summarise).sort((a, b) => (a.id < b.id ? -1 : 1));
