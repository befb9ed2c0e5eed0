import type { Report, ReportedUnit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { plural } from "../../text.js";
import { STATUSES } from "../wording.js";
import { groupsOf, lanesOf } from "./graph-layout.js";
import { html, type Markup } from "./markup.js";
import { fit, folded, leftOut, ROOM } from "./room.js";

/** In pixels. A row is as tall as its text, so a line that leaves it goes far down, and the row cuts it off. */
const [DOT_Y, FAR] = [13, 9999];
const LANE = 18;
const WIDEST = 110;
const MOST_ROWS = 60;

function graphOf(group: readonly ReportedUnit[], waiting: ReadonlySet<string>): Markup {
  const rows = group.slice(0, MOST_ROWS);
  const lanes = lanesOf(rows);
  const last = Math.max(...lanes);
  const step = Math.min(LANE, WIDEST / last);
  const places = new Map(rows.map(({ task }, row) => [task, { row, x: Math.round(8 + (lanes[row] ?? 0) * step) }]));
  const edges = rows.flatMap(({ task, needs }) =>
    needs.flatMap((need) => {
      const [from, to] = [places.get(need), places.get(task)];
      return from && to && from.row < to.row ? { from, to } : [];
    }),
  );
  const strokesIn = (row: number) =>
    edges.flatMap(({ from, to }) => {
      if (row < from.row || row > to.row) return [];
      if (row === to.row) return `M${from.x} 0Q${from.x} ${DOT_Y} ${to.x} ${DOT_Y}`;
      return `M${from.x} ${row === from.row ? DOT_Y : 0}V${FAR}`;
    });
  const nodes = rows.map(({ task, status, needs }, row) => {
    const kind = status === "landed" ? "landed" : waiting.has(task) ? "person" : "idle";
    const standing = waiting.has(task) ? "needs you" : STATUSES[status];
    return html`<li><svg aria-hidden="true" width="${Math.round(last * step) + 16}">
      <path d="${[...new Set(strokesIn(row))].join("")}"/>
      <circle class="${kind}" cx="${places.get(task)?.x}" cy="${DOT_Y}" r="6"/></svg>
      <p><span class="id">${task}</span>
      <span class="dim">${standing}${needs.length > 0 && ` · after ${someOf(needs, 3)}`}</span></p></li>`;
  });
  return html`<div class="card"><ol class="graph">${nodes}</ol>
    ${leftOut(group.length - rows.length, "of this group's units")}</div>`;
}

export function graphSection({ units, inbox }: Report): Markup {
  const waiting = new Set(inbox.flatMap(({ tasks }) => tasks));
  const open = (group: readonly ReportedUnit[]) => group.filter(({ status }) => status !== "landed").length;
  const groups = groupsOf(units).sort((a, b) => open(b) - open(a) || b.length - a.length);
  if (groups.length === 0) return html`<p class="dim">None of these units needs another of them.</p>`;
  const graphs = [...fit(groups, ROOM.graph, (group) => graphOf(group, waiting)).values()];
  const alone = units.length - groups.flat().length;
  return html`${folded(graphs, 6, "graphs")}${leftOut(groups.length - graphs.length, "of the groups")}
    ${alone > 0 && html`<p class="dim">Not drawn: ${plural(alone, "unit")} with no tie to another here.</p>`}`;
}
