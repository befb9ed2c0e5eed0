import type { Entry } from "@flywheel-factory/ledger";
import { textIn } from "../record/fields.js";

/** Something that was put on the record for whoever comes next. */
export interface Note {
  readonly ts: string;
  readonly task?: string;
  readonly session?: string;
  readonly note: string;
}

/** The last `count` notes, oldest first. */
export function recentNotes(entries: Iterable<Entry>, count = 5): Note[] {
  const notes: Note[] = [];
  for (const entry of entries) {
    const note = entry.kind === "note" ? textIn(entry, "note") : undefined;
    if (note) notes.push({ ts: entry.ts, task: textIn(entry, "task"), session: textIn(entry, "session"), note });
    if (notes.length > count) notes.shift();
  }
  return notes;
}
