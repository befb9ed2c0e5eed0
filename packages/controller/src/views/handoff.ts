import { join } from "node:path";
import { type Floor, isInFlight } from "@flywheel-factory/ledger";
import { section } from "../basics/markdown.js";
import { writeBlock } from "../basics/marked-block.js";
import type { RecordContext } from "../record/context.js";
import { statusOf, type UnitSummary } from "./status.js";
import { everyUnit, type FactorySummary, summaryOf } from "./summary.js";

/** The summary that the marked block of `flywheel.md` holds. */
export interface Handoff {
  /** The file that it was written to, if it was. */
  readonly path?: string;
  readonly markdown: string;
}

/** No clock, lease or config has a say, so one ledger always gives the same lines. */
function linesOf(floor: Floor, { counts, staff, goals, notes }: FactorySummary, units: readonly UnitSummary[]) {
  const inFlight = new Set([...floor.open.values()].filter(isInFlight).map(({ id }) => id));
  const { attention } = statusOf(floor, (task) => inFlight.has(task));
  const tally = Object.entries(counts).map(([status, count]) => `${count} ${status}`);
  return [
    "## Factory status",
    "",
    `Units: ${tally.join(", ") || "none yet"}. \`flywheel handoff\` rewrites this block; write your own text around it.`,
    ...section(
      "Staff",
      ["Role", "Session", "Model", "Since"],
      staff.map(({ role, session, model, since }) => [role, session, model, since]),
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
export function handoff(
  { ledger, layout }: RecordContext,
  write: boolean,
  summary = summaryOf(ledger),
  units = everyUnit(ledger.floor()),
): Handoff {
  const lines = linesOf(ledger.floor(), summary, units);
  const path = write ? join(layout.root, "flywheel.md") : undefined;
  if (path) writeBlock(path, lines);
  return { path, markdown: lines.join("\n") };
}
