import { replaceFile } from "../../basics/replace-file.js";
import { visible } from "../../basics/visible.js";
import type { RecordContext } from "../../record/context.js";
import { fenced } from "../../run/agent/render-prompt.js";
import { historyOf, type KeptLearning } from "./history.js";

/** One learning in Markdown. Its words are in a code block, where they make no markup, link or mention. */
export function learningSection(heading: string, fields: Readonly<Record<string, string | undefined>>): string {
  const lines = Object.entries(fields).flatMap(([name, text]) =>
    text ? `${name}: ${visible(text).replaceAll("\n", "\n  ")}` : [],
  );
  return `## ${heading}\n\n${fenced(lines.join("\n"))}\n`;
}

function sectionOf(learning: KeptLearning): string {
  const { id, severity, scope, title, task, paths, signals, observed, evidence, ask, dismissed, sent } = learning;
  return learningSection(`${id} (${severity}, ${scope}${dismissed === undefined ? "" : ", dismissed"})`, {
    title,
    unit: task,
    paths: paths?.join(", "),
    signals: signals?.join(", "),
    observed,
    evidence,
    ask,
    dismissed,
    sent,
  });
}

const HEAD = "# Learnings\n\nMade from the ledger by `flywheel feedback regen`. An edit here is lost.\n";

/** Writes `.flywheel/learnings.md`, and gives its path. */
export function writeLearnings({ ledger, layout }: RecordContext): string {
  const textNow = () => [HEAD, ...historyOf(ledger).learnings.map(sectionOf)].join("\n");
  // Another command may record and write in between, and this one must not leave the older text.
  for (let written = "", text = textNow(); text !== written; text = textNow()) {
    replaceFile(layout.learnings, text, { fsync: false });
    written = text;
  }
  return layout.recorded(layout.learnings);
}
