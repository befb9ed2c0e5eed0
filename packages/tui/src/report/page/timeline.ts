import type { Report, ReportedUnit } from "@flywheel-factory/ledger";
import { dayOf, duration, lengthOf, PHASES, phases, STATUSES, timeOf } from "../wording.js";
import { activity } from "./activity.js";
import { html, type Markup } from "./markup.js";
import { fit, leftOut, ROOM } from "./room.js";

const MOST_ROWS = 40;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const WASTE = "an attempt that was sent back";

const firstMove = ({ spans }: ReportedUnit) => spans.find(({ phase }) => phase !== "waiting")?.from ?? Number.MAX_VALUE;

/** What the bars show, for a screen reader or a search of the page. */
function asText(units: readonly ReportedUnit[], start: number, length: number): Markup {
  const when = (ms: number) =>
    `${length > DAY ? `${dayOf(start + ms)} ` : ""}${timeOf(start + ms, length < 10 * MINUTE)}`;
  const entry = ({ task, status, spans }: ReportedUnit) => {
    const steps = spans.map(
      ({ phase, from, to, wasted }) =>
        html`<li>${when(from)} ${wasted ? WASTE : PHASES[phase]}, ${duration(to - from)}</li>`,
    );
    return html`<p><span class="id">${task}</span> ${STATUSES[status]}</p><ol class="dim">${steps}</ol>`;
  };
  const entries = [...fit(units, ROOM.timelineText, entry).values()];
  return html`<details class="more as-text"><summary>The timeline as text</summary>${entries}
    ${leftOut(units.length - entries.length, "of the units")}</details>`;
}

export function timelineSection(report: Report): Markup {
  const length = lengthOf(report);
  const units = report.units.filter(({ spans }) => spans.length > 0).sort((a, b) => firstMove(a) - firstMove(b));
  if (!report.from || units.length === 0) return html`<p class="dim">No unit moved.</p>`;
  const start = Date.parse(report.from);
  const place = (ms: number) => `${Number(((ms / length) * 100).toFixed(2))}%`;
  const row = ({ task, status, spans }: ReportedUnit) => {
    const bars = spans.map(({ phase, from, to, wasted }) => {
      // However short a span is, it is seen.
      const width = place(Math.max(to - from, length / 400));
      const title = phase === "agent" && html`<title>${duration(to - from)}</title>`;
      return html`<rect class="${wasted ? "waste" : phase}" x="${place(from)}" width="${width}">${title}</rect>`;
    });
    const end = status === "landed" && html`<circle class="dot" cx="${place(spans.at(-1)?.to ?? 0)}" cy="11" r="4"/>`;
    return html`<div class="lane"><span class="id">${task}</span><svg aria-hidden="true">${bars}${end}</svg></div>`;
  };
  const rows = [...fit(units, ROOM.timeline, row).values()];
  const lanes =
    units.length > MOST_ROWS
      ? html`${activity(units, length)}<details class="more"><summary>Unit by unit</summary>${rows}</details>`
      : rows;
  const ticks = [0, 0.5, 1].map((part) => {
    const at = start + part * length;
    return html`<span>${length > 2 * DAY ? dayOf(at) : timeOf(at, length < 10 * MINUTE)}</span>`;
  });
  const hasWaste = units.some(({ spans }) => spans.some(({ wasted }) => wasted));
  const keys = [
    ...phases(report),
    ...(hasWaste ? [{ phase: "waste", label: WASTE }] : []),
    ...(report.landed.length > 0 ? [{ phase: "dot", label: "landed" }] : []),
  ].map(({ phase, label }) => html`<span><i class="key ${phase}"></i>${label}</span> `);
  return html`<div class="card"><div class="lane"><span></span><div class="ticks">${ticks}</div></div>
    ${lanes}<p class="legend">${keys}</p></div>${leftOut(units.length - rows.length, "of the rows")}
    ${asText(units, start, length)}`;
}
