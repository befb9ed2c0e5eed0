import { type Flash, type Place, pageAt, type Spot, type State } from "./state.js";

const LONGEST_HISTORY = 100;

export const flashed = (state: State, text: string, tone: Flash["tone"] = "waiting"): State => ({
  ...state,
  flash: { text, tone },
});

const spotOf = ({ page, under, named }: Spot): Spot => ({ page, under, named });

/** Goes somewhere else, and adds the page that it leaves to the history. */
const go = (state: State, spot: Partial<Spot>): State => ({
  ...state,
  ...spot,
  behind: [...state.behind, spotOf(state)].slice(-LONGEST_HISTORY),
  ahead: [],
});

/** Opens a page over the current one. */
export const push = (state: State, place: Place): State =>
  go(state, { page: pageAt(place), under: [...state.under, state.page] });

/** Shows another place where the current page is. */
export const replace = (state: State, place: Place): State => ({ ...state, page: pageAt(place) });

/** Opens a view by name, with nothing but the units under it. */
export function visit(state: State, named: Place): State {
  const home =
    [...state.under, state.page].find(({ view, tasks }) => view === "units" && !tasks) ?? pageAt({ view: "units" });
  const pages = named.view === "units" ? { page: home, under: [] } : { page: pageAt(named), under: [home] };
  return { ...go(state, { ...pages, named }), marks: [], previous: state.named };
}

/** Goes to the page before or after in the history, as it was left. */
export function travel(state: State, way: "behind" | "ahead"): State {
  const spot = state[way].at(-1);
  if (!spot) return flashed(state, way === "behind" ? "This is the first page" : "This is the latest page", "dim");
  const other = way === "behind" ? "ahead" : "behind";
  return {
    ...state,
    ...spot,
    [way]: state[way].slice(0, -1),
    [other]: [...state[other], spotOf(state)],
    marks: [],
    previous: spot.named === state.named ? state.previous : state.named,
  };
}

/** Undoes the first of a filter, the marks, the full screen, a sort and the page. */
export function back(state: State): State {
  const { page, under, marks, fullscreen, named } = state;
  if (page.filter) return { ...state, page: { ...page, filter: "" } };
  if (marks.length > 0 && page.view !== "unit" && page.view !== "help") return { ...state, marks: [] };
  if (fullscreen) return { ...state, fullscreen: false };
  if (page.sort) return { ...state, page: { ...page, sort: undefined } };
  const below = under.at(-1);
  if (!below) return state;
  const isLeavingView = under.length === 1 && page.view === named.view;
  return isLeavingView ? visit(state, { view: "units" }) : go(state, { page: below, under: under.slice(0, -1) });
}
