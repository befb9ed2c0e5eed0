import { inertBlock, inertQuote } from "@flywheel-factory/forge/internal";
import {
  billOf,
  type Entry,
  type Floor,
  gateName,
  isGreen,
  isNative,
  type Reading,
  type Unit,
} from "@flywheel-factory/ledger";
import { plural } from "@flywheel-factory/text";
import { troubleOf } from "../../basics/error.js";
import { textIn } from "../../record/fields.js";
import { strengthOf } from "../../record/strength.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import type { Context } from "../../run/context.js";
import { referenceLines } from "../land/message/issues.js";

/** GitHub takes 65,536 characters. This leaves room for the headings. */
const ROOM = 48_000;
const MOST_DETAILED = 30;

type Result = Pick<Reading, "gate" | "command" | "rc" | "reason" | "cause" | "duration_ms">;

function readingLine(reading: Result): string {
  const { gate, command, reason, cause, duration_ms } = reading;
  const remarks = [`${(duration_ms / 1000).toFixed(1)}s`, reason ?? cause].filter(Boolean).join(", ");
  return `${gateName(gate)} ${isGreen(reading) ? "passed" : "failed"} (${remarks}): ${command}`;
}

/** Any event with a verdict or a decision counts, so that a new kind of review needs no change here. */
function verdictLines(event: Entry): string[] {
  if (!isNative(event)) return [];
  const { kind } = event;
  const verdict = textIn(event, "verdict") ?? textIn(event, "decision");
  if (!verdict && kind !== "approved" && kind !== "retest_accepted") return [];
  const who = textIn(event, "session");
  const head = [textIn(event, "attempt"), kind, who && `by ${who}`].filter(Boolean).join(" ");
  return [[head, verdict, textIn(event, "summary") ?? textIn(event, "note")].filter(Boolean).join(": ")];
}

function costLine(floor: Floor, units: readonly Unit[]): string {
  const { runs, cost, unpriced } = billOf(units.map((unit) => (floor.unit(unit.id) ?? unit).spend));
  const counted = plural(runs, "agent run");
  if (cost === null) return `not reported, for ${counted}`;
  return `$${cost.toFixed(2)} for ${counted}${unpriced > 0 ? `, of which ${unpriced} reported none` : ""}`;
}

/** The readings of the last tree on which the unit was announced to land. */
function landingReadings(events: readonly Entry[]): Result[] {
  const native = events.filter(isNative);
  const { tree } = native.findLast((event) => event.kind === "landing") ?? {};
  const readings = native.filter((event) => event.kind === "validated").filter((event) => event.tree === tree);
  return [...new Map(readings.map((reading) => [reading.gate, reading])).values()].filter(
    ({ gate }) => !/^ci\d/.test(gate),
  );
}

function briefText(context: Context, unit: Unit): string {
  try {
    return recordedBrief(context, unit).text;
  } catch (error) {
    return troubleOf(error).message;
  }
}

/**
 * A pull request's body. All that a person, a model or a gate wrote is shown as code, masked and defused, but for the
 * lines such as `Closes #12` in its `message`, which a merge by anyone else would lose. `merged` is what a whole branch's
 * gates gave.
 */
export function bodyOf(context: Context, units: readonly Unit[], message: string, merged?: readonly Result[]): string {
  const floor = context.ledger.floor();
  const events = new Map(units.map(({ id }): [string, Entry[]] => [id, []]));
  for (const event of context.ledger.stream()) events.get(event.task)?.push(event);
  const block = (heading: string, lines: readonly string[], most: number, inert = inertBlock) =>
    `**${heading}**\n\n${inert(context.mask(lines.join("\n")) || "none", Math.floor(most))}`;

  const caveats = units.flatMap(({ id, handoff }) => handoff?.caveats.map((text) => `${id}: ${text}`) ?? []);
  const lead = [
    ...(caveats.length > 0 ? [block("Caveats", caveats, ROOM * 0.15, inertQuote)] : []),
    ...referenceLines(message),
  ];
  const detailed = units.slice(0, MOST_DETAILED);
  const share = ((merged ? ROOM * 0.75 : ROOM) - lead.join().length) / detailed.length;
  const sections = detailed.flatMap((unit) => {
    const own = events.get(unit.id) ?? [];
    return [
      `## \`${unit.id}\``,
      ...(unit.handoff?.summary
        ? [block("What changed, as its worker says", [unit.handoff.summary], share / 8, inertQuote)]
        : []),
      block("Brief", [briefText(context, unit)], share / 4),
      block("Strength of the proof", [strengthOf(own.filter(isNative)).text], share / 8),
      block("Readings", landingReadings(own).map(readingLine), share / 4),
      block("Verdicts, newest first", own.flatMap(verdictLines).reverse(), share / 4),
      `**Cost:** ${costLine(floor, [unit])}`,
    ];
  });
  if (!merged) return [...lead, ...sections].join("\n\n");
  return [
    ...lead,
    block(
      `Units: ${units.length}`,
      units.map(({ id, brief }) => `${id}: ${brief.title ?? ""}`),
      ROOM * 0.2,
    ),
    block("Readings of the merged tree", merged.map(readingLine), ROOM * 0.05),
    `**Cost in all:** ${costLine(floor, units)}`,
    ...sections,
    ...(units.length > detailed.length ? ["For each of the other units, see `flywheel explain ID`."] : []),
  ].join("\n\n");
}
