import { beside, gap, type Line, span, widthOf } from "../draw/line.js";
import { ACTIONS, VERBS } from "./actions.js";
import { HEADER_LINES, type Layout, tasksAt } from "./layout.js";
import type { State } from "./state.js";
import { summaryLines } from "./summary.js";
import type { Hint, Stage } from "./view.js";

const LOGO = ["┏━╸╻  ╻ ╻╻ ╻╻ ╻┏━╸┏━╸╻  ", "┣╸ ┃  ┗┳┛┃╻┃┣━┫┣╸ ┣╸ ┃  ", "╹  ┗━╸ ╹ ┗┻┛╹ ╹┗━╸┗━╸┗━╸"];
const LOGO_WIDTH = 25;
const WIDTH_WITH_LOGO = 130;

const GENERAL: readonly Hint[] = [
  ["?", "help"],
  [":", "views"],
  ["/", "filter"],
];

/** The keys that are of use here and now, the least obvious first. */
function hintsOf(state: State, layout: Layout, { scene, readonly }: Stage): Hint[] {
  const tasks = state.marks.length > 0 && state.page.view !== "unit" ? state.marks : tasksAt(layout, state);
  const units = tasks.flatMap((task) => scene.floor.unit(task) ?? []);
  const actions = VERBS.filter((verb) => {
    const { suits } = ACTIONS[verb];
    return !readonly && (suits ? units.some(suits) : verb === (scene.frozen ? "thaw" : "suspend"));
  }).map((verb): Hint => [ACTIONS[verb].key, ACTIONS[verb].label]);
  const isList = layout.content.kind !== "text" && layout.length > 0;
  return [
    ...GENERAL.filter(([key]) => key !== "/" || layout.content.kind !== "drawing"),
    state.under.length > 0 ? ["esc", "back"] : ["q", "quit"],
    ...(isList ? [["enter", "open"] as const] : []),
    ...(layout.view.hints?.(state) ?? []),
    ...actions,
    ...(isList && units.length > 0 && !readonly ? [["space", "mark"] as const] : []),
  ];
}

function menu(hints: readonly Hint[], room: number) {
  const blocks: { lines: Line[]; width: number }[] = [];
  let left = room;
  for (let from = 0; from < hints.length; from += HEADER_LINES) {
    const column = hints.slice(from, from + HEADER_LINES);
    const keyWidth = Math.max(...column.map(([key]) => key.length)) + 3;
    const lines = column.map(([key, does]) => [gap(2), span(`<${key}>`.padEnd(keyWidth), "key"), span(does)]);
    const width = Math.max(...lines.map(widthOf));
    if (width > left) break;
    blocks.push({ lines, width });
    left -= width;
  }
  return [...blocks, { lines: [], width: left }];
}

/** The factory's state, the keys and, with room to spare, the logo. */
export function headerLines(state: State, layout: Layout, stage: Stage): Line[] {
  const { width } = stage.size;
  const logo = width >= WIDTH_WITH_LOGO ? LOGO_WIDTH : 0;
  const summary = Math.min(Math.max(Math.floor((width - logo) * 0.5), 47), 84, width - 1);
  return beside([
    { lines: [], width: 1 },
    { lines: summaryLines(stage.scene, summary), width: summary },
    ...menu(hintsOf(state, layout, stage), width - 1 - summary - logo),
    { lines: [[], ...LOGO.map((row) => [span(row, "accent")])], width: logo },
  ]);
}
