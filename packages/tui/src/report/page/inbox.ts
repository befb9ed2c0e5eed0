import type { EvidencePart, Report } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { titleOf } from "../wording.js";
import { html, type Markup, preformatted } from "./markup.js";
import { fit, folded, leftOut, ROOM } from "./room.js";

type Item = Report["inbox"][number];

function evidenceView({ label, lines, hint }: EvidencePart): Markup {
  const caption = !!label && html`<figcaption>${label}</figcaption>`;
  return html`${lines.length > 0 && html`<figure>${caption}<pre class="evidence">${preformatted(lines)}</pre></figure>`}
    ${!!hint && html`<p class="dim hint">${hint}</p>`}`;
}

export function inboxSection(report: Report, diffs: ReadonlyMap<string, Markup>): Markup {
  const { inbox, landed, units } = report;
  if (inbox.length === 0) return html`<p class="calm">Nothing waits for you.</p>`;
  const titles = new Map(units.map((unit) => [unit.task, titleOf(unit)]));
  const only = ({ tasks }: Item) => (tasks.length === 1 && tasks[0]) || "";
  const body = (item: Item) => {
    const { tasks, reason, evidence_parts, first, command, alternatives, effects = {}, blocks } = item;
    return html`<h3><span class="id">${someOf(tasks, 8) || "The factory"}</span> ${titles.get(only(item))}</h3>
      <p class="reason">${reason}</p>
      ${blocks.length > 0 && html`<p class="dim">Blocks ${someOf(blocks, 8)}</p>`}
      ${evidence_parts.map(evidenceView)}
      ${!!first && html`<p>First: ${first}</p>`}
      <code class="run">${command}</code>
      ${!!effects[command] && html`<p class="dim">That ${effects[command]}.</p>`}
      ${alternatives.map((each) => html`<p class="others">or <code>${each}</code>${!!effects[each] && html`, which ${effects[each]}`}</p>`)}`;
  };
  const empty = new Set(report.diffs?.flatMap(({ task, text }) => (text ? [] : task)));
  // A diff is on the page once, which is all that it has room for.
  const shown = new Set(landed.map(({ task }) => task));
  const cards = [...fit(inbox, ROOM.inbox, (item) => html`<article class="card ask">${body(item)}`)].map(
    ([item, opening]) => {
      const diff = !shown.has(only(item)) && !empty.has(only(item)) && diffs.get(only(item));
      shown.add(only(item));
      return html`${opening}${diff && html`<details><summary>Its change so far</summary>${diff}</details>`}</article>`;
    },
  );
  return html`${folded(cards, 10, "cards")}${leftOut(inbox.length - cards.length, "of what waits")}
    <p class="dim">Then <code>flywheel drive</code> carries on.</p>`;
}
