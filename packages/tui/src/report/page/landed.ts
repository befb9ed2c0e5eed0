import type { LandedUnit, Report } from "@flywheel-factory/ledger";
import { plural, short } from "../../text.js";
import { effortText, LOOKS, sizeText, strengthLines, timeOf, titleOf } from "../wording.js";
import { html, type Markup } from "./markup.js";
import { fit, folded, leftOut, ROOM } from "./room.js";

/** All of a unit's entry but its diff, which has room of its own. */
function opening(unit: LandedUnit): Markup {
  const { task, size, look, proof, commit, branch, at } = unit;
  const lines = size && html`<span class="plus">+${size.added}</span> <span class="minus">−${size.removed}</span>`;
  const looks = look.map(({ kind, text }) => html`<span class="look"><b>${LOOKS[kind]}</b> ${text}</span>`);
  const strength = strengthLines(unit).map((text) => html`<span class="strength">${text}</span>`);
  return html`<details class="unit"><summary><span class="name"><span class="id">${task}</span> ${titleOf(unit)}</span>
    <span class="size">${lines ?? undefined}</span>${looks}${strength}</summary>
    <p class="dim"><code>${short(commit)}</code> on ${branch} at ${timeOf(at)} ·
    ${size ? plural(size.files, "file") : sizeText(size)} · ${effortText(unit)}</p>
    <ul class="proof">${proof.map((text) => html`<li>${text}</li>`)}</ul>`;
}

export function landedSection({ landed }: Report, diffs: ReadonlyMap<string, Markup>): Markup {
  if (landed.length === 0) return html`<p class="dim">Nothing landed.</p>`;
  const fitted = [...fit(landed, ROOM.landed, opening)];
  const lacksDiff = ({ task, size }: LandedUnit) => size !== null && !diffs.has(task);
  const group = (title: string, isDoubted: boolean) => {
    const entries = fitted
      .filter(([{ look }]) => look.length > 0 === isDoubted)
      .map(([unit, start]) => {
        const hint = lacksDiff(unit) && html`<p class="omitted">Its diff is left out.</p>`;
        return html`${start}${diffs.get(unit.task) ?? hint}</details>`;
      });
    return entries.length > 0 && html`<h3 class="group">${title}</h3>${folded(entries, 20, "list")}`;
  };
  const missing = landed.filter(lacksDiff).length;
  return html`${group("Worth a look", true)}${group("Nothing flagged", false)}
    ${leftOut(landed.length - fitted.length, "of the landed units")}
    ${
      missing > 0 &&
      html`<p class="omitted">Left out to keep this page small: the diffs of ${plural(missing, "unit")}.
        <code>flywheel diff UNIT</code> shows any of them.</p>`
    }`;
}
