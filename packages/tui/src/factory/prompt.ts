import { completionOf, runCommand, type Step } from "./command.js";
import { flashed } from "./navigate.js";
import type { Prompt, State } from "./state.js";
import type { Stage } from "./view.js";

const isNamed = (key: string) => /^<.+>$/.test(key);

function edited({ kind, text }: Prompt, key: string): string {
  if (key === "<backspace>") return [...text].slice(0, -1).join("");
  if (key === "<ctrl-u>") return "";
  if (key === "<ctrl-w>") return text.replace(/\S*\s*$/, "");
  if (kind === "command" && (key === "<tab>" || key === "<right>")) return completionOf(text) ?? text;
  return isNamed(key) ? text : text + key;
}

/** The state with this text in its prompt. A filter takes effect as it is typed. */
export function typed(state: State, prompt: Prompt, text: string): State {
  const filtered = { ...state.page, filter: text, cursor: 0, top: 0, selected: undefined };
  return { ...state, prompt: { ...prompt, text }, page: prompt.kind === "filter" ? filtered : state.page };
}

/** A key while a prompt is open. */
export function pressInPrompt(state: State, prompt: Prompt, key: string, stage: Stage): Step {
  const closed = { ...state, prompt: undefined };
  if (prompt.kind === "confirm") {
    if (key.toLowerCase() !== "y") return { state: flashed(closed, "Cancelled: nothing was done", "dim") };
    return { state: { ...closed, marks: [] }, effect: { kind: "act", intent: prompt } };
  }
  if (key === "<esc>") return { state: { ...typed(state, prompt, ""), prompt: undefined } };
  if (key !== "<enter>") return { state: typed(state, prompt, edited(prompt, key)) };
  if (prompt.kind === "command") return runCommand(closed, prompt.text, stage);
  if (prompt.kind !== "message") return { state: closed };
  return { state: prompt.text.trim() ? { ...state, prompt: { ...prompt, kind: "confirm" } } : state };
}
