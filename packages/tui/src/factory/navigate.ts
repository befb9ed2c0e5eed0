import { type Flash, type Place, pageAt, type State } from "./state.js";

export const flashed = (state: State, text: string, tone: Flash["tone"] = "waiting"): State => ({
  ...state,
  flash: { text, tone },
});

/** Opens a page over the current one. */
export const push = (state: State, place: Place): State => ({
  ...state,
  page: pageAt(place),
  under: [...state.under, state.page],
});

/** Shows another place where the current page is. */
export const replace = (state: State, place: Place): State => ({ ...state, page: pageAt(place) });

/** Shows a view with nothing but the units under it. */
function show(state: State, place: Place): State {
  const home =
    [...state.under, state.page].find(({ view, tasks }) => view === "units" && !tasks) ?? pageAt({ view: "units" });
  const pages = place.view === "units" ? { page: home, under: [] } : { page: pageAt(place), under: [home] };
  return { ...state, ...pages, marks: [], previous: state.history[state.at] };
}

/** Opens a view by name, and adds it to the history. */
export function visit(state: State, place: Place): State {
  const history = [...state.history.slice(0, state.at + 1), place];
  return { ...show(state, place), history, at: history.length - 1 };
}

/** Goes back or forward in the history. */
export function travel(state: State, steps: number): State {
  const place = state.history[state.at + steps];
  if (!place) return flashed(state, steps < 0 ? "This is the first view" : "This is the latest view", "dim");
  return { ...show(state, place), at: state.at + steps };
}

/** Undoes the latest of a filter, the marks, the full screen and the page. */
export function back(state: State): State {
  const { page, under, marks, fullscreen } = state;
  if (page.filter) return { ...state, page: { ...page, filter: "" } };
  if (marks.length > 0 && page.view !== "unit" && page.view !== "help") return { ...state, marks: [] };
  if (fullscreen) return { ...state, fullscreen: false };
  const below = under.at(-1);
  if (!below) return state;
  const isLeavingView = under.length === 1 && page.view === state.history[state.at]?.view;
  return isLeavingView ? visit(state, { view: "units" }) : { ...state, page: below, under: under.slice(0, -1) };
}
