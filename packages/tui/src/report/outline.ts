import type { Report } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { short } from "../text.js";
import * as say from "./wording.js";

/** Nothing in an outline is escaped yet. */
export interface Entry {
  readonly name: string;
  readonly text: string;
  readonly details?: readonly string[];
}

export interface Section {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** That there is nothing, or what was left out. */
  readonly remark?: string;
}

export const leftOut = (count: number): string => `and ${count} more, which flywheel report --json lists`;

function sectionOf(most: number, title: string, entries: readonly Entry[], ifNone?: string): Section[] {
  if (entries.length === 0) return ifNone ? [{ title, entries, remark: ifNone }] : [];
  const remark = entries.length > most ? leftOut(entries.length - most) : undefined;
  return [{ title, entries: entries.slice(0, most), remark }];
}

/** What comes before the inbox. */
export function leadOf(report: Report, most: number): Section[] {
  const caveats = say.caveatsOf(report).map(({ task, text }) => ({ name: task, text }));
  return sectionOf(most, "Caveats", caveats);
}

/** All that follows the inbox, for the terminal and for Markdown, with at most `most` entries a section. */
export function outlineOf(report: Report, most: number): Section[] {
  const fateOf = say.fates(report);
  const section = sectionOf.bind(undefined, most);
  const landed = report.landed.map((unit) => ({
    name: unit.task,
    text: say.titleOf(unit),
    details: [
      `${short(unit.commit)} on ${unit.branch}; ${say.sizeText(unit.size)}; ${say.effortText(unit)}`,
      ...unit.look.map(({ kind, text }) => `look (${say.LOOKS[kind]}): ${text}`),
      ...say.strengthLines(unit).map((text) => `strength: ${text}`),
      ...unit.proof.map((text) => `proof: ${text}`),
    ],
  }));
  const caught = report.caught.map(({ task, attempt = "", text }) => ({
    name: `${task} ${attempt}`.trim(),
    text: `${text} (now ${fateOf(task)})`,
  }));
  const directions = report.directions.map(({ task, decision, summary, rejected, units }) => ({
    name: task,
    text: `${decision}: ${summary}`,
    details: [
      ...rejected.map(({ approach, reason }) => `ruled out: ${approach} (${reason})`),
      ...(units.length > 0 ? [`new units: ${someOf(units, 8)}`] : []),
    ],
  }));
  const incidents = report.incidents.map(({ task, at, text }) => ({ name: `${say.timeOf(at)} ${task}`.trim(), text }));
  const cost = [
    {
      name: "in all",
      text: say.outlayText(report.cost.total),
      details: say.shares(report).map(({ label, outlay }) => `${label}: ${say.shareText(outlay)}`),
    },
    ...(landed.length > 0 ? [{ name: "per landed unit, waste included", text: say.perLanded(report) }] : []),
    {
      name: "time",
      text: `${say.duration(say.lengthOf(report))} by the clock${say.phases(report).length > 0 ? "; summed over the units:" : ""}`,
      details: say.phases(report).map(({ label, ms, part }) => `${label}: ${say.duration(ms)} (${say.percent(part)})`),
    },
  ];
  const inInbox = new Set(report.inbox.flatMap(({ tasks, blocks }) => [...tasks, ...blocks]));
  const open = report.units.flatMap(({ task, status }) =>
    status === "landed" || status === "withdrawn" || inInbox.has(task) ? [] : { name: task, text: fateOf(task) },
  );
  return [
    ...section("What landed", landed, "nothing landed"),
    ...section("Still to be driven", open),
    ...section("What was caught", caught, "nothing was sent back or held"),
    ...section("Changes of direction", directions),
    ...section("Along the way", incidents),
    { title: "Cost and time", entries: cost },
  ];
}
