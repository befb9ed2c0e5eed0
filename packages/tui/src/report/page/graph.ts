import type { Report, ReportedUnit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { plural } from "../../text.js";
import { STATUSES } from "../wording.js";
import { groupsOf, lanesOf } from "./graph-layout.js";
import { html, type Markup } from "./markup.js";
import { fit, folded, leftOut, ROOM } from "./room.js";

/** In pixels. The style sheet gives a node the same height. */
const ROW = 44;
const LANE = 18;
const WIDEST = 110;
const MOST_ROWS = 60;

function graphOf(group: readonly ReportedUnit[], waiting: ReadonlySet<string>): Markup {
  const rows = group.slice(0, MOST_ROWS);
  const lanes = lanesOf(rows);
  const last = Math.max(...lanes);
  const step = Math.min(LANE, WIDEST / last);
  const places = new Map(
    rows.map(({ task }, row) => [task, { x: Math.round(8 + (lanes[row] ?? 0) * step), y: row * ROW + 13 }]),
  );
  const edges = rows.flatMap(({ task, needs }) =>
    needs.flatMap((need) => {
      const [from, to] = [places.get(need), places.get(task)];
      return from && to ? `M${from.x} ${from.y}V${to.y - LANE}Q${from.x} ${to.y} ${to.x} ${to.y}` : [];
    }),
  );
  const dots = rows.map(({ task, status }) => {
    const kind = status === "landed" ? "landed" : waiting.has(task) ? "person" : "idle";
    return html`<circle class="${kind}" cx="${places.get(task)?.x}" cy="${places.get(task)?.y}" r="6"/>`;
  });
  const nodes = rows.map(
    ({ task, status, needs }) =>
      html`<li><span class="id">${task}</span><span class="dim">${
        waiting.has(task) ? "needs you" : STATUSES[status]
      }${needs.length > 0 && ` · after ${someOf(needs, 3)}`}</span></li>`,
  );
  return html`<div class="card"><div class="graph">
    <svg aria-hidden="true" width="${Math.round(last * step) + 16}" height="${rows.length * ROW}">
    <path d="${edges.join("")}"/>${dots}</svg><ol>${nodes}</ol></div>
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
