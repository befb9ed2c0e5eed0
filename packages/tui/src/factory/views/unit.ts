import { joined, gap, type Line, span, widthOf } from "../../draw/line.js";
import { flashed, replace } from "../navigate.js";
import type { State } from "../state.js";
import { TABS, tabOf } from "../tabs/index.js";
import { notice, type View } from "../view.js";

/** As many tabs as fit, with the current one among them. */
function bar({ page }: State, width: number): Line {
  const current = tabOf(page);
  const labels = TABS.map(({ key, name }): Line =>
    name === current.name ? [span(`[${key} ${name}]`, { tone: "accent", bold: true, inverse: true })] : [span(key, "key"), span(` ${name}`)],
  );
  const lineOf = (from: number, to: number) =>
    joined([from > 0 && [span("‹", "dim")], ...labels.slice(from, to), to < labels.length && [span("›", "dim")]], gap(2));
  let [from, to] = [0, labels.length];
  while (widthOf(lineOf(from, to)) > width && to - from > 1) {
    if (to - 1 > TABS.indexOf(current)) to -= 1;
    else from += 1;
  }
  return lineOf(from, to);
}

const STEPS: Readonly<Record<string, number>> = { "<tab>": 1, "<right>": 1, "<shift-tab>": -1, "<left>": -1 };

export const unit: View = {
  name: "unit",
  about: "one unit",
  bar,
  reads: (state) => tabOf(state.page).reads?.(state),
  content(stage, state) {
    const { subject = "" } = state.page;
    return stage.scene.floor.unit(subject) ? tabOf(state.page).content(stage, state) : notice(`No unit has the id ${subject}.`);
  },
  hints: ({ page }) => [["tab", "next tab"], ...(page.tab === "log" ? ([["w", "wrap"], ["G", "follow"]] as const) : [])],
  press(state, key) {
    const { page } = state;
    if (page.tab === "log" && key === "w") return { ...state, wraps: !state.wraps };
    if (page.tab === "log" && key === "t") return flashed(state, "A log has no times of its own: e shows the events, with theirs", "dim");
    const step = STEPS[key];
    const tab = step ? TABS.at((TABS.indexOf(tabOf(page)) + step) % TABS.length) : TABS.find((each) => each.key === key);
    return tab && replace(state, { view: "unit", subject: page.subject, tab: tab.name });
  },
};
