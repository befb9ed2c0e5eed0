import { hash } from "node:crypto";
import type { Report } from "@flywheel-factory/ledger";
import { amount, headline, periodText, perLanded } from "../wording.js";
import { caughtSection } from "./caught.js";
import { caveatsSection } from "./caveats.js";
import { costSection } from "./cost.js";
import { diffViews } from "./diffs.js";
import { graphSection } from "./graph.js";
import { inboxSection } from "./inbox.js";
import { landedSection } from "./landed.js";
import { html, Markup } from "./markup.js";
import { STYLE } from "./style.js";
import { timelineSection } from "./timeline.js";

function figures(report: Report): Markup[] {
  const { inbox, landed, caught, cost } = report;
  const doubted = landed.filter(({ look }) => look.length > 0).length;
  const [spent, what] =
    landed.length > 0 ? [perLanded(report, "≥"), "cost per landed unit"] : [amount(cost.total, "≥"), "spent"];
  const tiles = [
    ["inbox", inbox.length, "waiting for you", inbox.length > 0 && "warm"],
    ["landed", landed.length, doubted > 0 ? `landed, ${doubted} worth a look` : "landed", landed.length > 0 && "good"],
    ["caught", caught.length, "caught by the gauges", false],
    ["cost", spent, what, false],
  ] as const;
  return tiles.map(([id, value, label, tone]) => html`<a href="#${id}"><b class="${tone}">${value}</b> ${label}</a>`);
}

/** A report as one page that has no script, and may load nothing. */
export function reportPage(report: Report): string {
  const diffs = diffViews(report);
  const caveats = caveatsSection(report);
  const sections = [
    ...(caveats ? [["caveats", "Caveats", caveats] as const] : []),
    ["inbox", "What needs you", inboxSection(report, diffs)],
    ["landed", "What landed", landedSection(report, diffs)],
    ["caught", "What was caught", caughtSection(report)],
    ["cost", "Cost and time", costSection(report)],
    ["timeline", "Timeline", timelineSection(report)],
    ["needs", "What needs what", graphSection(report)],
  ] as const;
  const style = `'sha256-${hash("sha256", STYLE, "base64")}'`;
  const sentences = headline(report)
    .split(/(?<=\.) /)
    .map((sentence) => html`<span>${sentence}</span> `);
  const page = html`<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${style}; base-uri 'none'; form-action 'none'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${report.repository}: ${headline(report)}</title><style>${new Markup(STYLE)}</style></head>
    <body><header><p class="over">flywheel · ${report.repository}</p><h1>${sentences}</h1>
    <p class="dim period">${periodText(report)}</p><nav>${figures(report)}</nav></header>
    <main>${sections.map(([id, title, body]) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}</main>
    </body></html>`;
  return `${page.source}\n`;
}
