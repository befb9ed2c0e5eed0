import type { Evidence, Story, StoryStep } from "@flywheel-factory/controller";
import { type Entry, isNative } from "@flywheel-factory/ledger";
import { short } from "@flywheel-factory/tui";
import { billLine } from "./bill.js";
import { entryLines } from "./entry.js";

const REMARK: Readonly<Record<Evidence["state"], string>> = {
  intact: "",
  unchecked: " (not checked)",
  missing: " (missing)",
  changed: " (changed: it no longer has its recorded hash)",
};

/** What the event's own line leaves out, by name. */
function detailsOf(event: Entry): Readonly<Record<string, string | undefined>> {
  if (!isNative(event)) return {};
  switch (event.kind) {
    case "planned":
    case "amended":
      return { owns: event.owns.join(", "), needs: event.needs.join(", "), by: event.session, note: event.note };
    case "dispatched":
      return {
        by: event.lead,
        resumes: event.resumes,
        learnings: event.learnings?.join(", "),
        "learnings that did not fit": event.learnings_omitted?.toString(),
        scores: event.route?.scores
          ?.map(({ model, attempts, score }) => `${model} ${score?.toPrecision(3) ?? "-"} in ${attempts}`)
          .join(", "),
      };
    case "finished":
      return { wrote: event.wrote.join(", "), snapshot: event.checkpoint };
    case "validated":
      return {
        command: event.command,
        tree: short(event.tree),
        "on the base": event.vs_base?.base_log,
        fix: event.fix,
      };
    case "inspected":
      // With causes, the line has the note already.
      return { by: event.session, tree: short(event.tree), note: event.causes ? undefined : event.note };
    case "landed":
      return { branch: event.branch, tree: short(event.tree), note: event.note };
    case "directed":
      return { by: event.session, contract: event.contract.replace(/\s+/g, " ") };
    case "learning":
      return { by: event.session, paths: event.paths?.join(", "), signals: event.signals?.join(", ") };
    case "rebased":
      return { conflicts: event.conflicts.join(", ") };
    case "retried":
      return { by: event.session, note: event.note };
    case "withdrawn":
    case "note":
      return { by: event.session };
    default:
      return {};
  }
}

/** The bar sets a worker's words apart, so that they cannot pass for a line of the story. */
const evidenceLines = ({ what, path, state, excerpt }: Evidence) => [
  `${what}: ${path}${REMARK[state]}`,
  ...(excerpt ? excerpt.split("\n").map((line) => `  | ${line}`) : []),
];

function stepLines({ event, evidence }: StoryStep): string[] {
  const details = Object.entries(detailsOf(event)).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return [
    ...entryLines(event).map((line) => `${event.ts} ${line}`),
    ...[...details, ...evidence.flatMap(evidenceLines)].map((line) => `    ${line}`),
  ];
}

export function storyLines({ task, title, goal, status, reason, next, steps, bill }: Story): string[] {
  return [
    `${task}${title ? `: ${title}` : ""}${goal ? ` (goal ${goal})` : ""}`,
    "",
    ...steps.flatMap(stepLines),
    "",
    billLine(bill),
    `status: ${status} (${reason})`,
    `next: ${next}`,
  ];
}
