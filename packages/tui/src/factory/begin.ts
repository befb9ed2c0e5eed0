import { ACTIONS } from "./actions.js";
import { type Layout, tasksAt } from "./layout.js";
import { flashed } from "./navigate.js";
import { obstacleTo } from "./obstacle.js";
import { rowOf } from "./row-of.js";
import type { Verb } from "./source.js";
import type { State } from "./state.js";
import type { Stage } from "./view.js";

const refused = (state: State, message: string): State => ({
  ...flashed(state, message),
  failure: { code: "refused", message },
});

/** Asks about an action, for those of the chosen units that it can apply to, or says why it can apply to none. */
export function begin(verb: Verb, state: State, layout: Layout, { readonly, scene }: Stage): State {
  const { suits, asks, label } = ACTIONS[verb];
  const ask = (tasks: readonly string[]): State => ({
    ...state,
    prompt: { kind: asks ? "message" : "confirm", verb, tasks, text: "" },
  });
  if (readonly) return refused(state, `The view is read-only, so it cannot ${label}`);
  if (verb === "thaw" && !scene.frozen) return refused(state, "The factory is not frozen");
  if (!suits) return ask([]);

  const marks =
    layout.content.kind === "table" && layout.content.tasks && state.page.view !== "unit" ? state.marks : [];
  const chosen = marks.length > 0 ? marks : tasksAt(layout, state);
  const obstacles = chosen.map((task) => {
    const row = rowOf(scene, task);
    return row && obstacleTo(verb, row);
  });
  const tasks = chosen.filter((_, index) => !obstacles[index]);
  if (tasks.length > 0) return ask(tasks);
  return refused(state, chosen[0] ? `Cannot ${label} ${chosen[0]}: ${obstacles[0]}` : `Choose a unit to ${label}`);
}
