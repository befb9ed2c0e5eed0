import type { Report } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { plain } from "../text.js";
import { leadOf, leftOut, outlineOf, type Section } from "./outline.js";
import { headline, periodText } from "./wording.js";

const MOST = 200;

/** Text that Markdown will only show. GitHub finds mentions after it has read escapes, so a word joiner breaks those. */
const inert = (text: string): string =>
  plain(text)
    .trim()
    .replace(/[\\`*_~[\]<>&|#]|\$(?!\d)|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?!\S)/gi, "\\$&")
    .replace(/@|#(?=\d)/g, "$&\u2060");

/** A code block inside a list item, fenced by more backticks than it holds. */
function block(lines: readonly string[]): string[] {
  const shown = lines.map(plain);
  const longest = (shown.join("\n").match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return lines.length === 0 ? [] : [fence, ...shown, fence].map((line) => `  ${line}`);
}

const section = ({ title, entries, remark }: Section): string[] => [
  ...["", `## ${title}`],
  ...(entries.length > 0 ? [""] : []),
  ...entries.flatMap(({ name, text, details = [] }) => [
    `- **${inert(name)}**: ${inert(text)}`,
    ...details.map((detail) => `  - ${inert(detail)}`),
  ]),
  ...(remark ? ["", remark] : []),
];

/** A report as Markdown. */
export function reportMarkdown(report: Report): string {
  const { repository, inbox } = report;
  const waiting = inbox
    .slice(0, MOST)
    .flatMap(({ tasks, reason, evidence, first, command, alternatives, effects = {}, blocks }) => [
      `- **${inert(someOf(tasks, 8) || "the factory")}**: ${inert(reason)}`,
      ...(blocks.length > 0 ? [`  (blocks ${inert(someOf(blocks, 8))})`] : []),
      ...block(evidence),
      ...(first ? [`  First: ${inert(first)}`] : []),
      ...(alternatives.length > 0 ? ["  Run one of:"] : ["  Run:"]),
      ...block([command, ...alternatives].flatMap((line) => (effects[line] ? [`# ${effects[line]}`, line] : line))),
    ]);
  return [
    `# Report on ${inert(repository)}`,
    "",
    `**${headline(report)}** ${inert(periodText(report).replace(/^./, (first) => first.toUpperCase()))}.`,
    ...leadOf(report, MOST).flatMap(section),
    ...["", "## What needs you", ""],
    ...(inbox.length > 0 ? waiting : ["nothing waits for you"]),
    ...(inbox.length > MOST ? ["", leftOut(inbox.length - MOST)] : []),
    ...outlineOf(report, MOST).flatMap(section),
  ].join("\n");
}
