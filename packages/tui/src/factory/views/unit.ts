import { flashed, replace } from "../navigate.js";
import { tabBar, tabFor } from "../tab-bar.js";
import { TABS, tabOf } from "../tabs/index.js";
import { notice, type View } from "../view.js";

export const unit: View = {
  name: "unit",
  about: "one unit",
  bar: ({ page }, width) => tabBar(TABS, page, width - 1),
  reads: (state) => tabOf(state.page).reads?.(state),
  content(stage, state) {
    const { subject = "" } = state.page;
    return stage.scene.floor.unit(subject)
      ? tabOf(state.page).content(stage, state)
      : notice(`No unit has the id ${subject}.`);
  },
  hints: ({ page }) => [
    ["tab", "next tab"],
    ...(page.tab === "log"
      ? ([
          ["w", "wrap"],
          ["G", "follow"],
        ] as const)
      : []),
  ],
  press(state, key) {
    const { page } = state;
    if (page.tab === "log" && key === "w") return { ...state, wraps: !state.wraps };
    if (page.tab === "log" && key === "t")
      return flashed(state, "A log has no times of its own: e shows the events, with theirs", "dim");
    const tab = tabFor(TABS, page, key);
    return tab ? replace(state, { view: "unit", subject: page.subject, tab }) : undefined;
  },
};
