import type { Finding, Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { askRole } from "../../run/agent/ask-role.js";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import type { Context } from "../../run/context.js";
import { findingText } from "../../run/thread.js";
import { answerSchema, type Found, type Judged, lineCounts } from "./answer.js";
import { type PlannerJob, unmetFindings } from "./criteria.js";
import type { Reviewer } from "./panel.js";
import { splitDiff } from "./split-diff.js";

const PART_LIMIT = 200_000;
const MOST_PARTS = 20;

/** What is put before a reviewer. */
export interface Exhibit {
  /** Such as "unit login". */
  readonly subject: string;
  /** The unit that pays. */
  readonly unit?: Unit;
  readonly commit: string;
  readonly brief: string;
  readonly readings: string;
  readonly diff: string;
  readonly changed: readonly string[];
  /** With it, the reviewer must also say whether the brief is done. */
  readonly job?: PlannerJob;
}

/** What one reviewer made of it. With a `problem`, it gave no usable answer. */
export interface Opinion {
  readonly found: readonly Found[];
  readonly resolved: readonly string[];
  readonly criteria?: readonly Judged[];
  readonly problem?: string;
  readonly by: { readonly session: string; readonly adapter?: string; readonly model?: string };
  /** In US dollars, if it is known. */
  readonly cost?: number;
}

/** Unknown if that of any one is. */
export const totalCost = (paid: readonly Pick<Opinion, "cost">[]): number | undefined =>
  paid.some(({ cost }) => cost === undefined) ? undefined : paid.reduce((sum, { cost = 0 }) => sum + cost, 0);

function criteriaSection(context: Context, { criteria, report }: PlannerJob, changed?: readonly string[]): string {
  return renderPrompt(context, "reviewer-criteria", {
    criteria: fenced(criteria.map((criterion, index) => `${index + 1}. ${criterion}`).join("\n")),
    last: criteria.length,
    report: report && fenced(report),
    changed: changed && fenced(someOf(changed, 200)),
  });
}

/** Has one reviewer read the whole diff, a part at a time if need be, and judge its `earlier` findings. */
export async function examine(
  context: Context,
  { unit, commit, diff, changed, job, ...exhibit }: Exhibit,
  seat: Reviewer,
  earlier: readonly Finding[],
  oversight: Oversight,
): Promise<Opinion> {
  let opinion: Opinion = { found: [], resolved: [], by: { session: "reviewer" }, cost: 0 };
  const most = PART_LIMIT * MOST_PARTS;
  if (diff.length > most)
    return { ...opinion, problem: `the diff has ${diff.length} characters, and a review takes ${most}` };
  const files = await lineCounts(context, commit, changed);
  const parts = splitDiff(diff, PART_LIMIT);
  const last = parts.length - 1;
  // Each finding is put once: with the criteria, or else with the first part that shows its file.
  function partOf({ path, criterion }: Finding): number {
    const showing = parts.findIndex((part) => part.includes(` b/${path}\n`));
    return criterion ? last : Math.max(0, showing);
  }
  const dismissed = earlier.filter(({ state }) => state === "dismissed").map(({ path, title }) => `${path}: ${title}`);

  for (const [index, part] of parts.entries()) {
    const open = earlier.filter((finding) => finding.state === "open" && partOf(finding) === index);
    const asked = index === last ? job : undefined;
    const criteria = asked ? criteriaSection(context, asked, last > 0 ? changed : undefined).trim() : "";
    const rendered = renderPrompt(context, "reviewer", {
      ...exhibit,
      criteria,
      focus: seat.focus ?? "",
      persona: { [seat.persona]: !seat.focus },
      hasEarlier: open.length > 0,
      earlier: open.map((finding) => fenced(findingText(finding))),
      dismissed: dismissed.length > 0 && fenced(dismissed.join("\n")),
      part: parts.length > 1 && `${index + 1} of ${parts.length}`,
      diff: fenced(part),
    });
    // The owner's own prompt may have no place for them.
    const prompt = rendered.includes(criteria) ? rendered : `${rendered}\n${criteria}\n`;
    const openIds = open.map(({ id }) => id);
    const schema = answerSchema(files, openIds, asked?.criteria);
    const evidence = [diff, exhibit.readings, asked?.report ?? "", ...open.map(findingText)];
    const question = { role: "reviewer", seat, unit, commit, prompt, schema, evidence, ...oversight } as const;
    const { answer, problem, runs, session, adapter, model } = await askRole(context, question);
    const by = { session, adapter, model: model || undefined };
    const cost = totalCost([opinion, ...runs]);
    if (!answer) return { found: opinion.found, resolved: [], problem, by, cost };

    const found = [...opinion.found, ...answer.findings];
    const resolved = [...opinion.resolved, ...answer.resolved];
    if (asked && answer.criteria) {
      // One that is still not met is raised again, and a finding that is raised again stays open.
      found.push(...unmetFindings(asked, answer.criteria));
      resolved.push(...open.flatMap(({ id, criterion }) => (criterion && !answer.resolved.includes(id) ? id : [])));
    }
    opinion = { found, resolved, criteria: answer.criteria, by, cost };
  }
  return opinion;
}
