import { beside, gap, type Line, span } from "../../draw/line.js";
import { ACTIONS, VERBS } from "../actions.js";
import { TABS } from "../tabs/index.js";
import { type Hint, type Stage, text, type View } from "../view.js";

const COLUMN = 38;

const KEYS: Readonly<Record<string, readonly Hint[]>> = {
  General: [
    [":", "open a view or a unit"],
    [":s TEXT", "search"],
    ["ctrl-a", "list the views"],
    ["enter", "open the row"],
    ["esc", "go back"],
    ["-", "the previous view"],
    ["[ ]", "back, forward in history"],
    ["j k ↓ ↑", "move"],
    ["g G", "first, last"],
    ["pgup pgdn", "a page up, down"],
    ["l", "the unit's log"],
    ["J", "the first unmet need"],
    ["q", "quit"],
  ],
  "Filter and sort": [
    ["/re", "rows that match"],
    ["/!re", "rows that do not"],
    ["/-f text", "its letters, in order"],
    ["/COL=re", "in one column"],
    ["N A S C", "by name, age, stage, cost"],
    ["< > ~", "move, flip the sort"],
    ["esc", "the view's own order"],
  ],
  Screen: [
    ["f", "full screen"],
    ["ctrl-e", "header"],
    ["ctrl-g", "crumbs"],
    ["ctrl-w", "more columns"],
    ["ctrl-r", "reload, with the config"],
  ],
  "Pulse and metrics": [
    ["1 2 3", "24 hours, 7 days, 30 days"],
    ["h u", "a metric's chart, its units"],
    ["M W T", "by model, worker, kind"],
  ],
};

function sectionsOf({ readonly, hotkeys }: Stage): [string, readonly Hint[]][] {
  const { General = [], ...others } = KEYS;
  const actions: Hint[] = [
    ["space", "mark, to act on several"],
    ...VERBS.map((verb): Hint => [ACTIONS[verb].key, ACTIONS[verb].about]),
  ];
  return Object.entries({
    General,
    "Actions, each after y/N": readonly ? [] : actions,
    "A unit's page": [
      ...TABS.map(({ key, name }): Hint => [key, name]),
      ["tab ← →", "the next tab"],
      ["w G", "in the log: wrap, follow"],
      ["< >", "an earlier, a later log"],
    ] satisfies Hint[],
    ...others,
    Hotkeys: Object.entries(hotkeys),
  }).filter(([, hints]) => hints.length > 0);
}

export const help: View = {
  name: "help",
  aliases: ["?"],
  about: "every key",
  scope: () => "keys",
  content(stage) {
    const room = stage.size.width - 4;
    const count = Math.min(Math.max(Math.floor(room / COLUMN), 1), 4);
    const columns = Array.from({ length: count }, () => ({ lines: [] as Line[], width: Math.floor(room / count) }));
    for (const [name, hints] of sectionsOf(stage)) {
      const shortest = columns.reduce((a, b) => (b.lines.length < a.lines.length ? b : a));
      const keyWidth = Math.max(...hints.map(([key]) => key.length));
      const lines = hints.map(([key, does]) => [span(key.padEnd(keyWidth), "key"), gap(), span(does)]);
      shortest.lines.push([span(name, { tone: "accent", bold: true })], ...lines, []);
    }
    return text(beside(columns).map((lead) => ({ lead, text: "" })));
  },
};
