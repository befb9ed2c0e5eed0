import { join } from "node:path";
import { type Floor, isInFlight, type Ledger } from "@flywheel-factory/ledger";
import { section } from "../basics/markdown.js";
import { writeBlock } from "../basics/marked-block.js";
import type { RecordContext } from "../record/context.js";
import { goalsOf } from "../record/goal-progress.js";
import { recentNotes } from "./notes.js";
import { statusOf, summarise, type UnitSummary } from "./status.js";

/** The summary that the marked block of `flywheel.md` holds. */
export interface Handoff {
  /** The file that it was written to, if it was. */
  readonly path?: string;
  readonly markdown: string;
}

/** Every unit, open or closed, by id. */
export const everyUnit = (floor: Floor): readonly UnitSummary[] =>
  Array.from(floor.units(), summarise).sort((a, b) => (a.id < b.id ? -1 : 1));

/** No clock, lease or config has a say, so one ledger always gives the same lines. */
function linesOf(ledger: Ledger, units: readonly UnitSummary[]): string[] {
  const goals = goalsOf(ledger);
  const notes = recentNotes(ledger.stream());
  const floor = ledger.floor();
  const inFlight = new Set([...floor.open.values()].filter(isInFlight).map(({ id }) => id));
  const { attention, counts } = statusOf(floor, (task) => inFlight.has(task));
  const tally = Object.entries(counts).map(([status, count]) => `${count} ${status}`);
  return [
    "## Factory status",
    "",
    `Units: ${tally.join(", ") || "none yet"}. \`flywheel handoff\` rewrites this block; write your own text around it.`,
    ...section(
      "Staff",
      ["Role", "Session", "Model", "Since"],
      floor.staff.map(({ role, session, model, since }) => [role, session, model, since]),
    ),
    ...section(
      "Goals",
      ["Goal", "Status", "Landed", "Title"],
      goals.map(({ id, status, landed, units, title }) => [id, status, `${landed} of ${units.length}`, title]),
    ),
    ...section(
      "Needs attention",
      ["Task", "Why", "Next"],
      attention.map(({ task, reason, fix }) => [task, reason, fix]),
    ),
    ...section(
      "Recent notes",
      ["When", "Session", "Task", "Note"],
      notes.map(({ ts, session, task, note }) => [ts, session, task, note]),
    ),
    ...section(
      "Units",
      ["Task", "Status", "Attempts", "Session", "Model", "Updated"],
      units.map((unit) => [unit.id, unit.status, unit.attempts, unit.session, unit.model, unit.updated_at]),
    ),
  ];
}

/** Summarises the factory and, unless `write` is false, puts that in the main checkout's `flywheel.md`. */
export function handoff({ ledger, layout }: RecordContext, write: boolean, units = everyUnit(ledger.floor())): Handoff {
  const lines = linesOf(ledger, units);
  const path = write ? join(layout.root, "flywheel.md") : undefined;
  if (path) writeBlock(path, lines);
  return { path, markdown: lines.join("\n") };
}
