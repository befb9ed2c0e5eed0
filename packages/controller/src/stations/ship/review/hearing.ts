import type { Remark } from "@flywheel-factory/forge";
import type { Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { decisionIn } from "../../../run/forge/speakers.js";

/** What the reviewers of a pull request want. */
export interface Hearing {
  /** The remarks that ask for a change, and that its worker has not been told. */
  readonly asked: readonly Remark[];
  /** Those, and all else that has been said since its worker last heard. */
  readonly news: readonly Remark[];
  /** The ids of the verdicts that stand. */
  readonly verdicts: readonly string[];
  /** Why it may not be merged yet, whatever the forge would allow. */
  readonly lacks?: string;
}

export const approves = (remark: Remark): boolean =>
  remark.kind === "approve" || (remark.kind === "comment" && decisionIn(remark)?.approves === true);

const asksForChange = (remark: Remark) =>
  remark.kind === "thread" ||
  remark.kind === "request-changes" ||
  (remark.kind === "comment" && decisionIn(remark)?.approves === false);

/**
 * Weighs the remarks of people with write access. A request for changes stands until its author approves. An approval
 * counts only for the work that it was given on, and is needed for an issue's work, or once a change has been asked for.
 */
export function weigh(remarks: readonly Remark[], past: Unit["pull"], needsApproval: boolean): Hearing {
  const news = remarks.filter(({ id }) => !past?.heard.includes(id));
  const judging = remarks.filter((remark) => approves(remark) || remark.kind === "request-changes");
  const standing = [...new Map(judging.map((remark) => [remark.author, remark])).values()];
  const objectors = standing.flatMap((remark) => (approves(remark) ? [] : remark.author));
  const isApproved = standing.some((remark) => approves(remark) && news.includes(remark));
  const isUnapproved = !isApproved && (needsApproval || !!past?.asked.length);
  const unapproved = isUnapproved ? "nobody with write access has approved it" : undefined;
  return {
    asked: news.filter(asksForChange),
    news,
    verdicts: standing.map(({ id }) => id),
    lacks: objectors.length > 0 ? `${someOf(objectors)} asked for changes, and must approve them` : unapproved,
  };
}
