import { replace } from "../navigate.js";
import { tabBar, tabFor } from "../tab-bar.js";
import { TABS, tabOf } from "../tabs/index.js";
import { LOG_HINTS, pressInLog } from "../tabs/log.js";
import { notice, type View } from "../view.js";

/** In the log `w` wraps, so the bar does not offer it. */
const TABS_FROM_LOG = TABS.map((tab) => (tab.key === "w" ? { ...tab, key: " " } : tab));

export const unit: View = {
  name: "unit",
  about: "one unit",
  bar: ({ page }, width) => tabBar(page.tab === "log" ? TABS_FROM_LOG : TABS, page, width - 1),
  reads: (state) => tabOf(state.page).reads?.(state),
  content(stage, state) {
    const { subject = "" } = state.page;
    return stage.scene.floor.unit(subject)
      ? tabOf(state.page).content(stage, state)
      : notice(`No unit has the id ${subject}.`);
  },
  scope({ page: { subject = "", tab, attempt } }, { scene }) {
    const whose = tab === "log" && (attempt ?? scene.floor.unit(subject)?.attempt?.id);
    return whose ? `${subject}, ${whose}` : subject;
  },
  hints: ({ page }) => [["tab", "next tab"], ...(page.tab === "log" ? LOG_HINTS : [])],
  press(state, key, stage) {
    const { page } = state;
    const own = page.tab === "log" && pressInLog(state, key, stage);
    if (own) return own;
    const tab = tabFor(TABS, page, key);
    return tab ? replace(state, { view: "unit", subject: page.subject, tab }) : undefined;
  },
};
