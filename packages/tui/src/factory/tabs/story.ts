import { gap, span } from "../../draw/line.js";
import { type Paragraph, paragraphs } from "../../draw/prose.js";
import { showDuration, showTime } from "../../draw/time.js";
import { rememberLatest } from "../remember.js";
import type { Readings } from "../source.js";
import { type Text, text } from "../view.js";
import { saidBy, toneOfEvent } from "../views/events.js";

const LONG_GAP_MS = 5 * 60_000;

function tell(story: Readings["story"], now: Date): Paragraph[] {
  const width = showTime(story[0]?.event.ts ?? "", now).length;
  const rail = [gap(width), span(" │ ", "dim")];
  return story.flatMap(({ event, evidence }, index): Paragraph[] => {
    const waited = Date.parse(event.ts) - Date.parse(story[index - 1]?.event.ts ?? event.ts);
    const style = toneOfEvent(event);
    const time = [span(showTime(event.ts, now).padStart(width), "dim"), span(" ● ", style ?? "dim")];
    return [
      ...(waited > LONG_GAP_MS
        ? paragraphs(`${showDuration(waited)} later`, "waiting", [gap(width), span(" ┊ ", "dim")])
        : []),
      ...saidBy(event).map((line, nth) => ({ lead: nth ? rail : time, hang: rail, text: line, style })),
      ...evidence.flatMap(({ what, path, state, excerpt }) => [
        ...(state === "missing" || state === "changed"
          ? paragraphs(`its ${what} is ${state}: ${path}`, "waiting", rail)
          : []),
        // The mark sets a worker's words apart, so that they cannot pass for a line of the story.
        ...(excerpt ? paragraphs(excerpt, "dim", [...rail, span("> ", "dim")]) : []),
      ]),
    ];
  });
}

const told = rememberLatest<Text>();

/** A unit's events on a timeline, with the evidence. */
export const storyText = (story: Readings["story"], now: Date): Text =>
  told(story, now.toDateString(), () => text(tell(story, now)));
