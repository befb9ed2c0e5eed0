import { beside, gap, type Line, span, widthOf } from "../draw/line.js";
import { ACTIONS, VERBS } from "./actions.js";
import { HEADER_LINES, type Layout, tasksAt } from "./layout.js";
import { rowOf } from "./row-of.js";
import type { Verb } from "./source.js";
import type { State } from "./state.js";
import { summaryLines } from "./summary.js";
import type { Hint, Stage } from "./view.js";

const LOGO = ["┏━╸╻  ╻ ╻╻ ╻╻ ╻┏━╸┏━╸╻  ", "┣╸ ┃  ┗┳┛┃╻┃┣━┫┣╸ ┣╸ ┃  ", "╹  ┗━╸ ╹ ┗┻┛╹ ╹┗━╸┗━╸┗━╸"];
const LOGO_WIDTH = 25;
const WIDTH_WITH_LOGO = 130;

/** The factory's state leaves the keys one column, such as `<x> withdraw`, unless there is hardly room for itself. */
const LEAST_MENU = 14;
const LEAST_SUMMARY = 24;

/** The keys that are of use here and now, those that can least be done without first. */
function hintsOf(state: State, layout: Layout, { scene, readonly }: Stage): Hint[] {
  const tasks = state.marks.length > 0 && state.page.view !== "unit" ? state.marks : tasksAt(layout, state);
  const units = tasks.flatMap((task) => rowOf(scene, task) ?? []);
  const action = (verb: Verb): Hint[] => (readonly ? [] : [[ACTIONS[verb].key, ACTIONS[verb].label]]);
  const isList = layout.content.kind !== "text" && layout.length > 0;
  const when = (applies: boolean, hint: Hint) => (applies ? [hint] : []);
  return [
    ["?", "help"],
    ...(scene.frozen ? action("thaw") : []),
    ...VERBS.filter((verb) => units.some((row) => ACTIONS[verb].suits?.(row))).flatMap(action),
    ...(layout.view.hints?.(state) ?? []),
    state.under.length > 0 ? ["esc", "back"] : ["q", "quit"],
    [":", "views"],
    ...when(layout.content.kind !== "drawing", ["/", "filter"]),
    ...when(isList, ["enter", "open"]),
    ...(scene.frozen ? [] : action("suspend")),
    ...when(isList && units.length > 0 && !readonly, ["space", "mark"]),
  ];
}

function columnsOf(hints: readonly Hint[]) {
  return Array.from({ length: Math.ceil(hints.length / HEADER_LINES) }, (_, at) => {
    const column = hints.slice(at * HEADER_LINES, (at + 1) * HEADER_LINES);
    const keyWidth = Math.max(...column.map(([key]) => key.length)) + 3;
    const lines = column.map(([key, does]) => [gap(2), span(`<${key}>`.padEnd(keyWidth), "key"), span(does)]);
    return { lines, width: Math.max(...lines.map(widthOf)) };
  });
}

/** Each hint is taken if there is still room for it. */
function menu(hints: readonly Hint[], room: number) {
  const leftBy = (some: readonly Hint[]) => columnsOf(some).reduce((left, { width }) => left - width, room);
  const taken: Hint[] = [];
  for (const hint of hints) if (leftBy([...taken, hint]) >= 0) taken.push(hint);
  return [...columnsOf(taken), { lines: [], width: leftBy(taken) }];
}

/** The factory's state, the keys and, with room to spare, the logo. */
export function headerLines(state: State, layout: Layout, stage: Stage): Line[] {
  const { width } = stage.size;
  const logo = width >= WIDTH_WITH_LOGO ? LOGO_WIDTH : 0;
  const most = Math.min(Math.max(width - 1 - LEAST_MENU, LEAST_SUMMARY), width - 1);
  const summary = Math.min(Math.max(Math.floor((width - logo) * 0.5), 47), 84, most);
  return beside([
    { lines: [], width: 1 },
    { lines: summaryLines(stage.scene, summary), width: summary },
    ...menu(hintsOf(state, layout, stage), width - 1 - summary - logo),
    { lines: [[], ...LOGO.map((row) => [span(row, "accent")])], width: logo },
  ]);
}
