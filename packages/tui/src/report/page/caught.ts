import type { Report } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { fates, timeOf } from "../wording.js";
import { html, type Markup } from "./markup.js";
import { fit, folded, leftOut, ROOM } from "./room.js";

function list<T>(items: readonly T[], room: number, what: string, render: (item: T) => Markup): Markup {
  const entries = [...fit(items, room, render).values()];
  return html`${folded(entries, 12, "list")}${leftOut(items.length - entries.length, what)}`;
}

export function caughtSection(report: Report): Markup {
  const { caught, directions, incidents } = report;
  const fateOf = fates(report);
  const fate = (task: string) =>
    html`<span class="fate ${fateOf(task) === "landed" && "good"}">now ${fateOf(task)}</span>`;
  const catches = list(
    caught,
    ROOM.caught,
    "of the catches",
    ({ task, attempt, at, text }) => html`<div class="entry"><p><span class="id">${task}</span>
      <span class="dim">${attempt} ${timeOf(at)}</span>${fate(task)}</p><p>${text}</p></div>`,
  );
  const turns = list(
    directions,
    ROOM.directions,
    "of the changes of direction",
    ({ task, at, decision, summary, rejected, units }) => html`<div class="entry"><p><span class="id">${task}</span>
      <b class="decision">${decision}</b> <span class="dim">${timeOf(at)}</span>${fate(task)}</p><p>${summary}</p>
      ${rejected.map(({ approach, reason }) => html`<p class="dim">Ruled out: ${approach} (${reason})</p>`)}
      ${units.length > 0 && html`<p class="dim">New units: ${someOf(units, 8)}</p>`}</div>`,
  );
  const others = list(
    incidents,
    ROOM.incidents,
    "of the incidents",
    ({ task, at, text }) =>
      html`<div class="entry"><p><span class="dim">${timeOf(at)}</span> <span class="id">${task}</span> ${text}</p></div>`,
  );
  return html`${caught.length > 0 ? catches : html`<p class="dim">Nothing was sent back or parked.</p>`}
    ${directions.length > 0 && html`<h3 class="group">Changes of direction</h3>${turns}`}
    ${incidents.length > 0 && html`<h3 class="group">Along the way</h3>${others}`}`;
}
