import {
  type Draft,
  describeObjections,
  gateName,
  isGreen,
  isNotable,
  type LedgerEvent,
} from "@flywheel-factory/ledger";
import { plural, reviewerIn, whoIs } from "@flywheel-factory/text";
import { aside, linesIn, RECORD_WORDING, type Wording, words } from "./event-lines.js";
import { readingText, type ShownReading } from "./reading-text.js";
import { dollars, short } from "./text.js";

const exitCode = (rc: number | undefined) => `exit code ${rc}`;
const spent = (cost: number | undefined) => cost !== undefined && `for ${dollars(cost)}`;

/** A failure names its command, since that says more than a gate's number. */
const gateLine = (reading: ShownReading) =>
  `${gateName(reading.gate)}: ${readingText(reading, exitCode)}${isGreen(reading) ? "" : `: ${reading.command}`}`;

const ENDINGS: Readonly<Record<Draft<"finished">["reason"], string>> = {
  suspended: "was stopped by a freeze",
  stop: "finished",
  error: "ended with an error",
  length: "was cut off in the middle of a reply",
  capped: "reached a cap",
  stalled: "stalled",
  silent: "never answered",
  interrupted: "was interrupted",
  "rate-limited": "reached a usage limit",
  "start-failed": "could not start",
  "abandoned-job": "left a command running",
};

const REVIEWS: Readonly<Record<Draft<"reviewed">["verdict"], string>> = {
  pass: "pass",
  correct: "needs changes",
  reject: "rejected",
  crashed: "no usable answer",
};

/** It rewords the kinds whose usual line is bookkeeping, or is in the words of the record. */
const DRIVE_WORDING: Wording = {
  ...RECORD_WORDING,
  started: () => [],
  worker_plan: () => [],
  signal: ({ attempt, signal, note = signal }) =>
    isNotable(signal) && `${attempt}: ${signal === "permission-denied" ? `it was refused ${note}` : note}`,
  report: ({ question }) => question && `asks: ${question}`,
  worktree_setup: ({ command, rc }) =>
    rc === 0 ? `set up: ${command}` : `set-up failed (${exitCode(rc)}): ${command}`,
  finished: ({ attempt, reason, steps, cost, note, denied_writes = [] }) => [
    words(attempt, ENDINGS[reason], steps > 1 && `after ${plural(steps, "step")}`, spent(cost), aside(note)),
    denied_writes.length > 0 && `${attempt} was denied writing ${denied_writes.join(", ")}`,
  ],
  validated: gateLine,
  base_checked: ({ branch, commit, readings }) => [
    `base ${branch} ${short(commit)}: ${readings.every(isGreen) ? "green" : "red"}`,
    ...readings.flatMap((reading) => (reading.cause ? `base ${gateLine(reading)}` : [])),
  ],
  goal_checked: ({ goal_id, readings }) =>
    readings.map((each) => `goal ${goal_id} acceptance ${each.gate}: ${readingText(each, exitCode)}: ${each.command}`),
  yardsticks_checked: ({ objections }) => objections.length > 0 && `tests: ${describeObjections(objections)}`,
  inspected({ verdict, causes, note, session }) {
    if (verdict === "escalate") return words("waits for you", aside(note));
    if (causes?.includes("rejected")) return words(`sent back by ${whoIs(session)}`, aside(note));
    return words({ pass: "passed", rework: "did not pass", scrap: "is scrapped" }[verdict], aside(note));
  },
  asked: ({ role, reason, model, cost }) =>
    words(`asked the ${role}`, aside(model), spent(cost), reason !== "stop" && `with no answer (${reason})`),
  blocked: ({ reason }) => `waits for you (${reason})`,
  reviewed: ({ verdict, seat, session, note }) =>
    words(`reviewed by ${seat ? reviewerIn(seat) : whoIs(session)}:`, REVIEWS[verdict], aside(note)),
  handed_back: ({ session }) => `handed back by ${whoIs(session)}`,
  approved: ({ session }) => `approved by ${whoIs(session)}`,
};

/** An event as a drive and the inbox's commands tell it, in words that need no glossary. The commands for single steps print `eventLines`. */
export const driveLines = (event: LedgerEvent): string[] => linesIn(DRIVE_WORDING, event, whoIs);
