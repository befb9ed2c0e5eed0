import { isInFlight } from "@flywheel-factory/ledger";
import { section } from "../basics/markdown.js";
import { writeBlock } from "../basics/marked-block.js";
import type { RecordContext } from "../record/context.js";
import { heldOutside } from "../run/held-outside.js";
import { statusOf, type UnitSummary } from "./status.js";
import { everyUnit, summaryOf } from "./summary.js";

/** The summary that the marked block of `flywheel.md` holds. */
export interface Handoff {
  /** The file that it was written to, if it was. */
  readonly path?: string;
  readonly markdown: string;
}

/** No clock or config has a say, and an attempt in flight counts as live, so the lines change only with the work. */
async function linesOf(context: RecordContext, units: readonly UnitSummary[]) {
  const held = await heldOutside(context);
  const { counts, staff, goals, notes } = summaryOf(context.ledger);
  const floor = context.ledger.floor();
  const inFlight = new Set([...floor.open.values()].filter(isInFlight).map(({ id }) => id));
  const { attention } = statusOf(floor, (task) => inFlight.has(task), context.now(), held);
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
export async function handoff(
  context: RecordContext,
  write: boolean,
  units = everyUnit(context.ledger.floor()),
): Promise<Handoff> {
  const lines = await linesOf(context, units);
  const path = write ? context.layout.status : undefined;
  if (path) writeBlock(path, lines);
  return { path, markdown: lines.join("\n") };
}
