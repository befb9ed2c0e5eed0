import { writeFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { FactoryError, troubleOf } from "../../basics/error.js";
import type { RecordContext } from "../../record/context.js";
import { historyOf, type KeptLearning, stands } from "./history.js";
import { redact } from "./redact.js";
import { learningSection } from "./view.js";

/** Redacted learnings about flywheel itself, in Markdown. */
export interface FeedbackReport {
  readonly ids: readonly string[];
  readonly text: string;
}

/** The only learnings that may leave the repository. */
export const outgoing = ({ ledger }: RecordContext): KeptLearning[] =>
  historyOf(ledger).learnings.filter((learning) => learning.scope === "flywheel" && stands(learning));

/** A report of as many of the learnings as fit in `room` characters. It names no unit and no session. */
export function reportOf(
  { env, layout, mask }: RecordContext,
  learnings: readonly KeptLearning[],
  room = Infinity,
): FeedbackReport {
  const folders = [layout.root, env.HOME ?? ""].filter((folder) => folder.length > 1);
  const ids: string[] = [];
  let text = "# Feedback on flywheel\n";
  for (const { id, severity, title, observed, evidence, ask, signals } of learnings) {
    const fields = Object.entries({ title, signals: signals?.join(", ") ?? "", observed, evidence, ask });
    const redacted = fields.map(([name, words]) => [name, redact(words, mask, folders)]);
    const section = `\n${learningSection(`${id} (${severity})`, Object.fromEntries(redacted))}`;
    if (text.length + section.length > room) continue;
    text += section;
    ids.push(id);
  }
  return { ids, text };
}

/** The report of all that may leave. With `out`, it is also written to that file. */
export function exportReport(context: RecordContext, out?: string): FeedbackReport {
  const report = reportOf(context, outgoing(context));
  if (out === undefined) return report;
  const fix = "give --out a file outside .flywheel/, in a folder that exists";
  if (resolve(out).startsWith(context.layout.home + sep))
    throw new FactoryError("usage", `${out} is among the factory's own files`, fix);
  try {
    writeFileSync(out, report.text);
  } catch (error) {
    throw new FactoryError("usage", `could not write ${out}: ${troubleOf(error).message}`, fix);
  }
  return report;
}
