import { attemptCount, describeObjections, isClosed, isGreen, objectionsTo, type Unit } from "@flywheel-factory/ledger";
import { span } from "../../draw/line.js";
import { BLANK, field, heading, type Paragraph } from "../../draw/prose.js";
import { showAge } from "../../draw/time.js";
import { aside, words } from "../../event-lines.js";
import { readingText } from "../../reading-text.js";
import { plural, short, showSpend } from "../../text.js";
import { rowOf } from "../row-of.js";
import type { Scene, UnitRow } from "../scene.js";
import { fixOf, stageOf, stateOf, toneOf, whyOf } from "../standing.js";
import { text, type View } from "../view.js";
import { hasCost, spendOf } from "../views/units.js";

const section = (name: string, lines: readonly Paragraph[]) =>
  lines.length > 0 ? [BLANK, heading(name), ...lines] : [];

const gateResult = (command: string, text: string, tone: "good" | "bad"): Paragraph[] => [
  { lead: [span(tone === "good" ? "✓ " : "✗ ", tone)], text: command },
  { lead: [span("  ")], text, style: tone },
];

function gates({ header, readings, rework, landed }: Unit): Paragraph[] {
  return header.Gates.flatMap((command) => {
    // A closed unit keeps no readings, but none passes without a green one of each gate.
    if (landed?.snapshot) return gateResult(command, `pass, on ${short(landed.snapshot)}`, "good");
    const reading = [...(rework?.failed ?? []), ...readings].findLast((each) => each.command === command);
    if (!reading) return { lead: [span("· ", "dim")], text: command };
    if (isGreen(reading)) return gateResult(command, readingText(reading), "good");
    return gateResult(command, `${readingText(reading)}; output in ${reading.path}`, "bad");
  });
}

function evidence(unit: Unit): Paragraph[] {
  const check = unit.ownsChecks.at(-1);
  return [
    ...field("outside", (check ?? unit.rework)?.outside.join(", "), "bad"),
    ...field("unsaved", unit.unsaved?.files.map(({ path }) => path).join(", "), "bad"),
    ...field("objection", check && describeObjections(objectionsTo(unit, check.tree)), "waiting"),
    ...unit.signals.flatMap(({ signal, attempt, note }) =>
      field("signal", words(attempt, signal, aside(note)), "waiting"),
    ),
    ...(unit.messages ?? []).flatMap(({ session, text: said }) => field("told", `${said} (${session})`)),
  ];
}

function facts(row: UnitRow, { floor, now }: Scene): Paragraph[] {
  const { unit } = row;
  const { attempt, header, landed } = unit;
  const needs = header.Needs.map((id) => `${id} (${floor.unit(id)?.status ?? "not planned"})`);
  const by = attempt && [attempt.worker, attempt.adapter, attempt.model].filter(Boolean).join(" · ");
  return [
    ...field("attempt", attempt && `${attempt.id} (${plural(attemptCount(unit), "attempt")} so far): ${by}`),
    ...field("session", attempt?.session?.id),
    ...field("cost", hasCost(row) && showSpend(spendOf(row))),
    ...field("owns", header.Owns.join(", ")),
    ...field("needs", needs.join(", ")),
    ...field("goal", unit.goal),
    ...field("line", row.line),
    ...field("brief", `${unit.brief.path}, planned ${showAge(unit.plannedAt, now)} ago`),
    ...field("landed", landed?.commit && `${short(landed.commit)}${landed.branch ? ` on ${landed.branch}` : ""}`),
  ];
}

/** Where a unit stands, what to do about it, and the evidence. */
export const why: View["content"] = ({ scene }, { page: { subject = "" } }) => {
  const row = rowOf(scene, subject);
  if (!row) return text([]);
  const { unit } = row;
  const tone = unit.status === "landed" ? "good" : toneOf(row);
  const stage = isClosed(unit) ? unit.status : [...new Set([stageOf(unit), stateOf(row, scene.now)])].join(", ");
  const reason = whyOf(row, scene.now);
  return text([
    { text: unit.brief.title ?? unit.id, style: { bold: true } },
    ...field("stage", stage, tone),
    ...field("why", (unit.status !== "landed" || !!row.concern) && reason, tone),
    ...field("concern", row.concern?.reason !== reason && row.concern?.reason),
    ...field("next", fixOf(row), "key"),
    ...evidence(unit),
    ...section("Gates", gates(unit)),
    ...section("Work", facts(row, scene)),
  ]);
};
