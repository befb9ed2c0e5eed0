import { paragraphs } from "../../draw/prose.js";
import { flashed, replace } from "../navigate.js";
import { remember } from "../remember.js";
import type { Readings } from "../source.js";
import type { State } from "../state.js";
import { type Hint, notice, reading, type Stage, text } from "../view.js";

const STEPS: Readonly<Record<string, number>> = { "<": -1, ">": 1 };

const argumentOf = ({ page }: State) => `${page.subject}/${page.attempt ?? ""}`;

const logText = remember((log: Readings["log"]) =>
  log.text
    ? text([
        ...(log.isCut ? paragraphs("… flywheel logs prints the earlier lines", "dim") : []),
        ...paragraphs(log.text),
      ])
    : notice("Its agent has shown nothing."),
);

export const log = reading("log", logText, argumentOf);

export const LOG_HINTS: readonly Hint[] = [
  ["w", "wrap"],
  ["G", "follow"],
  ["<", "earlier"],
  [">", "later"],
];

/** What a key of the log tab's own does. */
export function pressInLog(state: State, key: string, stage: Stage): State | undefined {
  if (key === "w") return { ...state, wraps: !state.wraps };
  if (key === "t") return flashed(state, "A log has no times of its own: e shows the events, with theirs", "dim");
  const step = STEPS[key];
  if (!step) return undefined;
  const loaded = stage.loaded("log", argumentOf(state));
  if (!loaded || "error" in loaded) return state;
  const { attempt, attempts } = loaded.value;
  const next = attempts[attempts.indexOf(attempt) + step];
  if (!next) return flashed(state, `${attempt} is its ${step < 0 ? "first" : "latest"} log`, "dim");
  // The latest is not named, so that the page goes on to an attempt that starts later.
  return replace(state, { ...state.page, attempt: next === attempts.at(-1) ? undefined : next });
}
