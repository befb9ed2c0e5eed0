import { gap, joined, type Line, span, widthOf } from "../draw/line.js";
import type { Place } from "./state.js";

type Tabs = readonly { readonly key: string; readonly name: string }[];

/** The keys that go sideways, and which way. */
export const SIDEWAYS: Readonly<Record<string, number>> = { "<tab>": 1, "<right>": 1, "<shift-tab>": -1, "<left>": -1 };

function indexOf(tabs: Tabs, { tab }: Place): number {
  const index = tabs.findIndex(({ name }) => name === tab);
  return Math.max(index, 0);
}

/** The tab that a key leads to, if it leads to one. */
export function tabFor(tabs: Tabs, place: Place, key: string): string | undefined {
  const step = SIDEWAYS[key];
  return (step ? tabs.at((indexOf(tabs, place) + step) % tabs.length) : tabs.find((tab) => tab.key === key))?.name;
}

/** As many tabs as fit, with the current one among them. */
export function tabBar(tabs: Tabs, place: Place, width: number): Line {
  const current = indexOf(tabs, place);
  const labels = tabs.map(
    ({ key, name }, index): Line =>
      index === current
        ? [span(`[${key} ${name}]`, { tone: "accent", bold: true, inverse: true })]
        : [span(key, "key"), span(` ${name}`)],
  );
  const lineOf = (from: number, to: number) =>
    joined(
      [from > 0 && [span("‹", "dim")], ...labels.slice(from, to), to < labels.length && [span("›", "dim")]],
      gap(2),
    );
  let [from, to] = [0, labels.length];
  while (widthOf(lineOf(from, to)) > width && to - from > 1) {
    if (to - 1 > current) to -= 1;
    else from += 1;
  }
  return lineOf(from, to);
}
