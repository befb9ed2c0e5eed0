import { closest, distance } from "fastest-levenshtein";
import { flashed, push, visit } from "./navigate.js";
import type { Intent, State } from "./state.js";
import type { Stage } from "./view.js";
import { NAMED_VIEWS } from "./views/index.js";

/** The state after a key, and what must be done outside it. */
export interface Step {
  readonly state: State;
  readonly effect?:
    | { readonly kind: "quit" }
    | { readonly kind: "open"; readonly factory: string }
    | { readonly kind: "act"; readonly intent: Intent };
}

const names = () => NAMED_VIEWS.map(({ name }) => name);

export const viewNamed = (word: string) =>
  NAMED_VIEWS.find(({ name, aliases }) => name === word || aliases?.includes(word));

/** The view that a word which is being typed would open. */
export const completionOf = (typed: string): string | undefined =>
  typed ? (viewNamed(typed)?.name ?? names().find((name) => name.startsWith(typed))) : undefined;

function suggestionFor(word: string): string {
  const nearest = closest(word, names());
  return distance(word, nearest) <= 2 ? `Did you mean :${nearest}?` : "Ctrl-A lists the views.";
}

/** Runs what was typed after `:`, which is a view, with a filter or a text to search for, or a unit's id. */
export function runCommand(state: State, typed: string, { scene }: Stage): Step {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*?)\s*$/.exec(typed) ?? [];
  if (!word) return { state };
  if (["q", "q!", "quit"].includes(word)) return { state, effect: { kind: "quit" } };
  if (!viewNamed(word) && scene.floor.unit(word)) return { state: push(state, { view: "unit", subject: word }) };
  const view = completionOf(word.toLowerCase());
  if (!view)
    return { state: flashed(state, `No view or unit is named ${word}. ${suggestionFor(word.toLowerCase())}`, "bad") };
  if (view === "search")
    return { state: rest ? visit(state, { view, subject: rest }) : flashed(state, "Say what to search for: :s TEXT") };
  const opened = visit(state, { view });
  return { state: rest ? { ...opened, page: { ...opened.page, filter: rest.replace(/^\//, "") } } : opened };
}
