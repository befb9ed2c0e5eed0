import { blockingFindings, type Draft, type Finding, type Review, type Unit } from "@flywheel-factory/ledger";
import { refused } from "../../basics/error.js";
import { atStation, requireOpen } from "../../run/at-station.js";
import { baseOf, measuredTree } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import { stamp } from "../../run/gates/readings.js";
import { writeThread } from "../../run/thread.js";
import { crashedSeats } from "../../schedule/review-due.js";
import { leadBuilt } from "../inspect/lead-built.js";
import { currentWork, measureUnit } from "../measure/measure.js";
import { type RoundOptions, review } from "./review.js";

/** Where a unit's review stands. `incomplete` means that a reviewer gave no usable answer. */
export interface Thread {
  readonly task: string;
  readonly verdict: "pass" | "correct" | "incomplete" | "none";
  readonly findings: readonly Finding[];
  readonly verdicts: Review["verdicts"];
}

function verdictOf(unit: Unit): Thread["verdict"] {
  const last = unit.review?.verdicts.at(-1);
  if (!last) return "none";
  if (blockingFindings(unit).length > 0 || (!last.seat && last.verdict !== "pass")) return "correct";
  return crashedSeats(unit, last.tree).length > 0 ? "incomplete" : "pass";
}

/** Reads a unit's thread, and writes its view again. */
export function threadOf(context: Context, task: string): Thread {
  const unit = requireUnit(context, task);
  const { findings = [], verdicts = [] } = unit.review ?? {};
  writeThread(context, task);
  return { task, verdict: verdictOf(unit), findings, verdicts };
}

/** Has the reviewer, or the panel, read the unit's files as they are now. */
export function reviewByAgent(
  context: Context,
  task: string,
  options: Omit<RoundOptions, "resume"> & { readonly workdir?: string } = {},
) {
  const { workdir, ...round } = options;
  return atStation(context, task, async (unit) => {
    requireOpen(unit);
    const { commit } = await currentWork(context, unit, workdir);
    const tree = await measuredTree(context, commit);
    if (tree === (await measuredTree(context, unit.course?.reducedFrom ?? baseOf(unit))))
      throw refused("review-empty", `${task} has changed nothing yet`, `flywheel run ${task} --worktree`);
    await review(context, unit, { tree, commit }, round);
    return threadOf(context, task);
  });
}

/** A person's review. */
export interface PersonsReview extends Pick<RoundOptions, "signal"> {
  readonly verdict: "pass" | "correct" | "reject";
  readonly session: string;
  readonly model?: string;
  readonly note?: string;
  readonly workdir?: string;
}

const AS_INSPECTION = { pass: "pass", correct: "rework", reject: "scrap" } as const;

/** Measures the unit, and records a person's review of that tree with the inspection that follows from it. */
export function reviewByPerson(context: Context, task: string, { workdir, signal, model, ...said }: PersonsReview) {
  return atStation(context, task, async (unit) => {
    requireOpen(unit);
    const { owns } = await measureUnit(context, unit, await currentWork(context, unit, workdir), signal);
    const lead_built = await leadBuilt(context, unit, owns.commit);
    const events: Draft[] = [
      { task, kind: "reviewed", tree: owns.tree, attempt: unit.attempt?.id, model, ...said },
      {
        kind: "inspected",
        ...stamp(unit, owns),
        persona: "lead",
        ...said,
        verdict: AS_INSPECTION[said.verdict],
        lead_built,
      },
    ];
    await context.record(events);
    return threadOf(context, task);
  });
}

/** Closes findings on the word of someone who has not worked on the unit. */
export async function dismiss(
  context: Context,
  task: string,
  ids: readonly string[],
  said: { readonly session: string; readonly note: string },
) {
  return atStation(context, task, async () => {
    const dismissal = { verdict: "dismissed", session: said.session, note: said.note } as const;
    await context.record(
      [...new Set(ids)].map((finding) => ({ task, kind: "finding_response", finding, ...dismissal })),
    );
    return threadOf(context, task);
  });
}
