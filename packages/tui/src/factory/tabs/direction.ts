import { type Entry, isNative } from "@flywheel-factory/ledger";
import { BLANK, field, heading, type Paragraph } from "../../draw/prose.js";
import { remember } from "../remember.js";
import type { Readings } from "../source.js";
import { notice, text } from "../view.js";

function reviewText(event: Entry): Paragraph[] {
  if (!isNative(event)) return [];
  if (event.kind === "guarded") {
    const { verdict, summary, issues } = event;
    return [
      heading(`Guard: ${verdict}`),
      ...field("proposal", summary),
      ...issues.flatMap((issue) => field("issue", issue, "waiting")),
      BLANK,
    ];
  }
  if (event.kind !== "directed") return [];
  return [
    heading(`After ${event.attempt}: ${event.decision}`),
    ...field("summary", event.summary, { bold: true }),
    ...field("contract", event.contract),
    ...field("new units", event.units.join(", ")),
    ...event.premises.flatMap(({ claim, status, evidence }) =>
      field(status, evidence ? `${claim} (${evidence})` : claim, status === "broken" ? "bad" : "good"),
    ),
    ...event.rejected.flatMap(({ approach, reason }) => field("ruled out", `${approach}: ${reason}`, "waiting")),
    ...event.alternatives.flatMap(({ summary, effort, risk }) =>
      field("weighed", `${summary} (effort ${effort}, ${risk} risk)`),
    ),
    BLANK,
  ];
}

/** What the director and its guard have made of a unit. */
export const direction = remember((story: Readings["story"]) => {
  const reviews = story.flatMap(({ event }) => reviewText(event));
  return reviews.length > 0 ? text(reviews) : notice("It has had no direction review.");
});
