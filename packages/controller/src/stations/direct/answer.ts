import { overlap, ownership, parseBrief } from "@flywheel-factory/brief";
import type { Floor, Unit } from "@flywheel-factory/ledger";
import * as z from "zod";
import type { Context } from "../../run/context.js";
import { ancestorsOf } from "../../run/learnings/memory.js";
import { collision } from "../../schedule/collision.js";
import { type Proposed, problemsOf, proposedUnits, readProposal } from "../plan/proposal.js";

const text = z.string().trim().max(4000);
const words = text.min(1);

const shape = z.object({
  premises: z
    .array(z.object({ claim: words, status: z.enum(["supported", "broken"]), evidence: text }))
    .min(1)
    .max(20),
  leverage: text,
  ideal: text,
  alternatives: z
    .array(
      z.object({
        summary: words,
        effort: z.enum(["S", "M", "L"]),
        risk: z.enum(["low", "medium", "high"]),
        tradeoff: text,
      }),
    )
    .min(2)
    .max(10),
  decision: z.enum(["hold", "pivot", "reduce", "expand"]),
  summary: words,
  contract: z.string().trim().min(1).max(12_000),
  rejected: z
    .array(z.object({ approach: words, reason: words, evidence: text }))
    .max(10)
    .nullish(),
  units: proposedUnits.nullish(),
  question: text.nullish(),
});

/** What a director answers. */
export type Answer = z.infer<typeof shape>;

/** How many units a review may still plan for this one. */
export function unitsLeft({ config: { flywheel } }: Pick<Context, "config">, floor: Floor, unit: Unit): number {
  if (ancestorsOf(floor, unit).length >= flywheel.max_depth) return 0;
  const planned = unit.course?.decisions.flatMap(({ units }) => units) ?? [];
  return Math.max(0, flywheel.max_units - planned.length);
}

/** The units of an answer. Each needs what the unit is built on, or it would start from a tip that lacks that. */
export function unitsOf(floor: Floor, unit: Unit, { units }: Answer): Proposed[] {
  const inherited = unit.header.Needs.filter((id) => floor.open.has(id));
  const withNeeds = (brief: string) => {
    const needs = `needs: ${[...new Set([...parseBrief(brief).header.Needs, ...inherited])].join(", ")}\n`;
    return brief.replace(/^[ \t]*needs[ \t]*:.*\n/im, "").replace(/^(?=[ \t]*gate\b)/im, () => needs);
  };
  const given = (units ?? []).map(({ id, brief }) => ({ id, brief: inherited.length > 0 ? withNeeds(brief) : brief }));
  return readProposal(given, unit);
}

/** An entry of the child's that reaches beyond the parent's owns. A folder or a pattern counts as all that it could match. */
function beyond(
  { config }: Context,
  { Owns }: Unit["header"],
  { brief }: Proposed,
  files: readonly string[],
): string | undefined {
  const isOwned = ownership([...config.owns.shared, ...Owns]);
  const exclusions = Owns.filter((entry) => entry.startsWith("!") && !brief.header.Owns.includes(entry));
  const barred = exclusions.map((entry) => entry.slice(1));
  const childOwns = ownership(brief.header.Owns);
  return (
    brief.header.Owns.find((entry) => !entry.startsWith("!") && !Owns.includes(entry) && !isOwned(entry)) ??
    files.find((path) => childOwns(path) && !isOwned(path)) ??
    overlap(brief.header.Owns, barred)
  );
}

/** Why the factory cannot act on an answer as things stand. */
export function objectionsTo(
  context: Context,
  floor: Floor,
  unit: Unit,
  answer: Answer,
  files: readonly string[],
): string[] {
  const { decision, rejected } = answer;
  const units = unitsOf(floor, unit, answer);
  const plans = decision === "reduce" || decision === "expand";
  if (decision === "pivot" && !rejected?.length)
    return ['a pivot must say in "rejected" what is not to be tried again'];
  if (decision === "expand" && units.length === 0) return ['expand needs "units"'];
  if (!plans && units.length > 0) return [`${decision} takes no "units"`];
  if (answer.question && units.length > 0) return ['plan no "units" before your "question" is answered'];
  if (unit.attempt?.inPlace && (decision === "pivot" || units.length > 0)) {
    return ["the work is in a person's own checkout, so it can only be held or narrowed"];
  }
  const most = unitsLeft(context, floor, unit);
  if (units.length > most) return [`at most ${most} more units may be planned for ${unit.id}`];

  const family = [unit, ...ancestorsOf(floor, unit)].map(({ id }) => id);
  const strangers = [...floor.open.values()].filter(({ id }) => !family.includes(id));
  const trespasses = units.flatMap((child) => {
    const outside = beyond(context, unit.header, child, files);
    if (outside === undefined) return [];
    if (decision === "reduce") return `unit ${child.id}: ${outside} is not within what ${unit.id} owns`;
    const owner = strangers.find(({ header }) => collision(context.config, child.brief.header.Owns, header.Owns));
    return owner
      ? `unit ${child.id}: it would take files of ${owner.id}, which owns ${owner.header.Owns.join(", ")}`
      : [];
  });
  return [...problemsOf(context, units, { floor, files, parent: unit }), ...trespasses];
}

/** The schema of an answer about one unit, so that all that is wrong with it goes back to the director at once. */
export const answerSchema = (context: Context, unit: Unit, files: readonly string[]) =>
  shape.superRefine(
    (answer, issues) => {
      for (const message of objectionsTo(context, context.ledger.floor(), unit, answer, files))
        issues.addIssue(message);
    },
    { when: ({ issues }) => issues.length === 0 },
  );
