import truncate from "cli-truncate";
import { clip, fit, gap, joined, type Line, span, widthOf } from "../draw/line.js";
import { ACTIONS, describeIntent, showTasks } from "./actions.js";
import { completionOf } from "./command.js";
import type { Page, Prompt, State } from "./state.js";
import { unplannedText } from "./summary.js";
import type { Stage } from "./view.js";

/** What is being typed. If it is too long, its end shows. */
function input(label: string, text: string, hint: string, width: number): Line {
  const lead = clip([span(label, { tone: "key", bold: true })], Math.floor(width * 0.6));
  const shown = truncate(span(text.slice(-width)).text, Math.max(width - widthOf(lead) - 1, 1), { position: "start" });
  return [...lead, span(shown), span("▏", "key"), span(hint, "dim")];
}

function promptLine(prompt: Prompt, width: number): Line {
  const { text } = prompt;
  switch (prompt.kind) {
    case "command": {
      const view = completionOf(text) ?? "";
      const rest = view.startsWith(text) ? view.slice(text.length) : view && ` ${view}`;
      return input(":", text, text ? rest : "a view, a unit, or s TEXT to search; ctrl-a lists the views", width);
    }
    case "filter":
      return input("/", text, text ? "" : "re, !re, -f fuzzy or COLUMN=re", width);
    case "message":
      return input(`${ACTIONS[prompt.verb].asks} ${showTasks(prompt.tasks)}: `, text, "", width);
    case "confirm": {
      const question = [span(describeIntent(prompt), { tone: "waiting", bold: true }), span(text && ` with "${text}"`)];
      return [...clip(question, width - 7), span("? ", "waiting"), span("[y/N]", { tone: "key", bold: true })];
    }
  }
}

/** The prompt, or else the latest message, or else the briefs that wait. */
export function flashLine({ prompt, flash }: State, { trouble, size, scene }: Stage): Line {
  if (prompt) return [gap(), ...promptLine(prompt, size.width - 2)];
  if (flash) return [gap(), span(flash.text, flash.tone)];
  if (trouble) return [gap(), span(`Out of date: ${trouble}`, "bad")];
  return [gap(), span(unplannedText(scene) ?? "", "waiting")];
}

const crumbOf = ({ view, subject, tab }: Page) =>
  view === "unit" || view === "metric" ? `${subject} ${tab ?? "why"}` : view;

/** The pages that led here and, at the right, what is in force. */
export function crumbLine({ page, under, marks, wide }: State, { readonly, size }: Stage): Line {
  const notes = joined([
    marks.length > 0 && [span(`${marks.length} marked`, "key")],
    wide && [span("wide", "dim")],
    readonly && [span("read-only", "waiting")],
  ]);
  const crumbs = [...under, page].slice(-4).flatMap((each) => {
    const style = each === page ? ({ tone: "accent", inverse: true, bold: true } as const) : "dim";
    return [gap(), span(`<${crumbOf(each)}>`, style)];
  });
  return [...fit(crumbs, size.width - widthOf(notes) - 1), ...notes];
}
