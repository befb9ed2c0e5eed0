import { ACTIONS, VERBS } from "./actions.js";
import { begin } from "./begin.js";
import { runCommand, type Step } from "./command.js";
import { clamp, type Layout, layoutOf, tasksAt } from "./layout.js";
import { back, flashed, push, travel, visit } from "./navigate.js";
import { pressInPrompt } from "./prompt.js";
import type { Sort, State } from "./state.js";
import type { Stage } from "./view.js";

type Binding = (state: State, layout: Layout, stage: Stage) => State | Step;

function moveTo(state: State, { content, items, length, room, top }: Layout, wanted: number): State {
  if (content.kind === "text") {
    const follows = state.page.tab === "log" && wanted >= length - room;
    return { ...state, page: { ...state.page, top: clamp(wanted, 0, length - room), follows, isScrolled: true } };
  }
  const cursor = clamp(wanted, 0, length - 1);
  const selected = content.kind === "table" && length > 0 ? content.id(items[cursor]) : undefined;
  return { ...state, page: { ...state.page, cursor, selected, top: clamp(top, cursor - room + 1, cursor) } };
}

const move =
  (to: (layout: Layout) => number): Binding =>
  (state, layout) =>
    moveTo(state, layout, to(layout));

const sorted = (state: State, sort: Sort | undefined): State => ({
  ...state,
  page: { ...state.page, sort, cursor: 0, top: 0, selected: undefined },
});

const columnsOf = ({ content }: Layout) => (content.kind === "table" ? content.columns : []);

const sortBy =
  (key: string, what: string): Binding =>
  (state, layout) => {
    const column = columnsOf(layout).find((each) => each.key === key)?.name;
    if (!column) return flashed(state, `This view has no ${what} to sort by`, "dim");
    const { sort } = state.page;
    return sorted(state, { column, reversed: sort?.column === column ? !sort.reversed : key === "C" });
  };

/** Past the last column the view's own order comes back. */
const moveSort =
  (steps: number): Binding =>
  (state, layout) => {
    const names = [undefined, ...columnsOf(layout).map(({ name }) => name)];
    const column = names.at((names.indexOf(state.page.sort?.column) + steps) % names.length);
    return sorted(state, column === undefined ? undefined : { column, reversed: false });
  };

const flipSort: Binding = (state, layout) => {
  const { sort } = state.page;
  const column = sort?.column ?? columnsOf(layout)[0]?.name;
  return column === undefined ? state : sorted(state, { column, reversed: !sort?.reversed });
};

const enter: Binding = (state, layout, stage) => {
  const { content, items, cursor } = layout;
  const item = items[cursor];
  const own = content.kind === "table" && item !== undefined ? content.open?.(item) : undefined;
  const task = state.page.view === "unit" ? undefined : tasksAt(layout, state)[0];
  const place =
    content.kind === "drawing" ? content.choices[cursor] : (own ?? (task && { view: "unit", subject: task }));
  if (!place) return state;
  if ("factory" in place) return { state, effect: { kind: "open", factory: place.factory } };
  if (state.page.view === "views") return runCommand(state, place.view, stage);
  return push(moveTo(state, layout, cursor), place);
};

const mark: Binding = (state, layout) => {
  const tasks = state.page.view === "unit" ? [] : tasksAt(layout, state);
  if (tasks.length === 0) return state;
  const others = state.marks.filter((task) => !tasks.includes(task));
  const marks = tasks.every((task) => state.marks.includes(task)) ? others : [...others, ...tasks];
  return { ...moveTo(state, layout, layout.cursor), marks };
};

const openNeed: Binding = (state, layout, { scene: { floor } }) => {
  const [task] = tasksAt(layout, state);
  if (!task) return state;
  const { header, course } = floor.unit(task) ?? {};
  const need = [...(header?.Needs ?? []), ...(course?.awaits ?? [])].find((id) => floor.unit(id)?.status !== "landed");
  if (need === undefined) return flashed(state, `${task} waits for no other unit`, "dim");
  return floor.unit(need)
    ? push(state, { view: "unit", subject: need })
    : flashed(state, `${need} has not been planned`);
};

const openLog: Binding = (state, layout) => {
  const [task] = tasksAt(layout, state);
  return task ? push(moveTo(state, layout, layout.cursor), { view: "unit", subject: task, tab: "log" }) : state;
};

const toggle =
  (name: "header" | "crumbs" | "wide" | "fullscreen"): Binding =>
  (state) => ({ ...state, [name]: !state[name] });

const overlay =
  (view: string): Binding =>
  (state) =>
    state.page.view === view ? back(state) : push(state, { view });

const down = move(({ cursor }) => cursor + 1);
const up = move(({ cursor }) => cursor - 1);
const first = move(() => 0);
const last = move(({ length }) => length);
const pageDown = move(({ cursor, room }) => cursor + room);
const pageUp = move(({ cursor, room }) => cursor - room);

const BINDINGS = new Map<string, Binding>(
  Object.entries<Binding>({
    ...{ j: down, "<down>": down, k: up, "<up>": up, g: first, "<home>": first, G: last, "<end>": last },
    ...{ "<pgdn>": pageDown, "<ctrl-f>": pageDown, "<pgup>": pageUp, "<ctrl-b>": pageUp },
    ...{ N: sortBy("N", "name"), A: sortBy("A", "age"), S: sortBy("S", "stage"), C: sortBy("C", "cost") },
    ...{ "<": moveSort(-1), ">": moveSort(1), "~": flipSort },
    ...Object.fromEntries(VERBS.map((verb) => [ACTIONS[verb].key, begin.bind(null, verb)])),
    "<enter>": enter,
    " ": mark,
    J: openNeed,
    "<esc>": back,
    ":": (state) => ({ ...state, prompt: { kind: "command", text: "" } }),
    "/": (state, { content }) =>
      content.kind === "drawing"
        ? state
        : { ...state, page: { ...state.page, filter: "" }, prompt: { kind: "filter", text: "" } },
    "-": (state) => (state.previous ? visit(state, state.previous) : flashed(state, "This is the first view", "dim")),
    "[": (state) => travel(state, "behind"),
    "]": (state) => travel(state, "ahead"),
    "?": overlay("help"),
    "<ctrl-a>": overlay("views"),
    "<ctrl-e>": toggle("header"),
    "<ctrl-g>": toggle("crumbs"),
    "<ctrl-w>": toggle("wide"),
    f: toggle("fullscreen"),
    "<ctrl-r>": (state, _, { scene }) => ({ state, effect: { kind: "open", factory: scene.root } }),
    q: (state) => ({ state, effect: { kind: "quit" } }),
  }),
);

/** These give way to a hotkey of the user's. */
const SPARE_BINDINGS = new Map<string, Binding>([["l", openLog]]);

/** Whether a key does something on every page, and so cannot be a hotkey. */
export const isBound = (key: string): boolean => BINDINGS.has(key) || key === "<ctrl-c>";

/** What one key does. It changes nothing: what must be done comes back as an effect. */
export function reduce(before: State, key: string, stage: Stage): Step {
  if (key === "<ctrl-c>") return { state: before, effect: { kind: "quit" } };
  const state = { ...before, flash: undefined, failure: undefined };
  if (state.prompt) return pressInPrompt(state, state.prompt, key, stage);
  const layout = layoutOf(state, stage);
  const binding = BINDINGS.get(key) ?? (stage.hotkeys[key] ? undefined : SPARE_BINDINGS.get(key));
  const result = layout.view.press?.(state, key, stage) ?? binding?.(state, layout, stage);
  if (result) return "state" in result ? result : { state: result };
  return runCommand(state, stage.hotkeys[key]?.slice(1) ?? "", stage);
}
