import { bytesOf, html, type Markup } from "./markup.js";

/** The bytes that each part of the page may take. Together they keep it under 10 MB, whatever it is handed. */
export const ROOM = {
  inbox: 1_000_000,
  landed: 2_000_000,
  diffs: 3_500_000,
  caught: 600_000,
  directions: 400_000,
  incidents: 200_000,
  timeline: 1_000_000,
  timelineText: 400_000,
  graph: 600_000,
};

/** As many items as fit, in order. One that is too large is passed over. */
export function fit<T>(items: readonly T[], bytes: number, render: (item: T) => Markup): Map<T, Markup> {
  const fitted = new Map<T, Markup>();
  let room = bytes;
  for (const item of items) {
    const markup = render(item);
    if (bytesOf(markup) > room) continue;
    room -= bytesOf(markup);
    fitted.set(item, markup);
  }
  return fitted;
}

export const leftOut = (count: number, what: string): Markup | false =>
  count > 0 &&
  html`<p class="omitted">Left out to keep this page small: ${count} ${what}.
    <code>flywheel report --json</code> has them all.</p>`;

/** The first few in sight, and the rest behind one tap, where a browser need not lay them out. */
export function folded(items: readonly Markup[], inSight: number, kind: string): Markup {
  const first = items.length > inSight + 3 ? inSight : items.length;
  const rest = items.slice(first);
  return html`<div class="${kind}">${items.slice(0, first)}</div>${
    rest.length > 0 &&
    html`<details class="more"><summary>${rest.length} more</summary><div class="${kind}">${rest}</div></details>`
  }`;
}
