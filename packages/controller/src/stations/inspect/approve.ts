import { type Draft, isParked, type Unit } from "@flywheel-factory/ledger";
import { blockingFindings, objectionsTo } from "@flywheel-factory/ledger/internal";
import { type Context, requireUnit } from "../../context.js";
import { crashedSeats, isReviewDue } from "../../decide/review-due.js";
import { refused } from "../../error.js";
import { landingHold, wayOn } from "../../views/rework.js";
import { writeThread } from "../../views/thread.js";
import { atStation } from "../at-station.js";
import { faultsOf } from "../faults.js";
import { stamp } from "../readings.js";
import type { Signature } from "../retry.js";
import { currentWork } from "../validate/validate.js";
import { measuredTree } from "../workplace.js";

/** What a person decided, on which tree, and where the unit stands now. */
export interface Decision {
  readonly task: string;
  /** Absent for a decision on a brief. */
  readonly tree?: string;
  readonly status: Unit["status"];
}

/** The measurement that waits for a person. */
function awaiting(unit: Unit) {
  const check = unit.ownsChecks.at(-1);
  const objections = check ? objectionsTo(unit, check.tree) : [];
  if (unit.stopped?.taken)
    throw refused("person", `${unit.stopped.session} has taken ${unit.id}`, `flywheel take ${unit.id} --done`);
  if (check && (isParked(unit) || landingHold(unit) || objections.length > 0)) return { check, objections };
  throw refused(
    "not-parked",
    `nothing about ${unit.id} waits for a decision: it is ${unit.status}`,
    unit.status === "blocked" ? wayOn(unit) : `to send it back: flywheel steer ${unit.id} "WHY"`,
  );
}

/** Accepts what is held against the unit, for the tree that was measured and no other. */
export function approve(context: Context, task: string, { session = "lead", note }: Signature = {}): Promise<Decision> {
  return atStation(context, task, async (unit) => {
    if (unit.unapproved) {
      await context.record([{ task, kind: "brief_approved", sha256: unit.brief.sha256, session, note }]);
      return { task, status: unit.status };
    }
    const { check, objections } = awaiting(unit);
    const { tree } = check;
    if ((await measuredTree(context, (await currentWork(context, unit, undefined)).commit)) !== tree) {
      throw refused(
        "T3",
        `the files of ${task} have changed since tree ${tree} was measured`,
        `flywheel validate ${task}`,
      );
    }
    const events: Draft[] = [{ task, kind: "approved", tree, session, objections, note }];
    // What review holds against it is overruled. A review that it has yet to have is still to come.
    const awaitsReview = isReviewDue(unit, context.config);
    for (const { id: finding } of awaitsReview ? [] : blockingFindings(unit))
      events.push({ task, kind: "finding_response", finding, verdict: "dismissed", session, note: note ?? "approved" });
    if (!awaitsReview && crashedSeats(unit, tree).length > 0)
      events.push({ task, kind: "reviewed", verdict: "pass", tree, attempt: unit.attempt?.id, session, note });
    // A granted path changes what the unit owns, so then it is measured again instead.
    const isDone =
      !awaitsReview &&
      !objections.some(({ kind }) => kind === "need") &&
      !faultsOf({ ...unit, settled: { tree, objections } });
    // A unit that no agent built still needs an inspection, which weighs its size.
    if (isDone && !unit.pass && unit.attempt)
      events.push({ kind: "inspected", ...stamp(unit, check), persona: "lead", session, verdict: "pass" });
    await context.record(events);
    writeThread(context, task);
    return { task, tree, status: requireUnit(context, task).status };
  });
}

/** Sends a parked unit back to its worker with a note. That spends no attempt. A model's brief is withdrawn. */
export function reject(
  context: Context,
  task: string,
  { session = "lead", note }: Signature & { note: string },
): Promise<Decision> {
  return atStation(context, task, async (unit) => {
    if (unit.unapproved) {
      await context.record([{ task, kind: "withdrawn", session, note }]);
      return { task, status: "withdrawn" };
    }
    const { check } = awaiting(unit);
    const signed = { persona: "lead", session, note };
    await context.record([
      { kind: "inspected", ...stamp(unit, check), ...signed, verdict: "rework", causes: ["rejected"] },
    ]);
    return { task, tree: check.tree, status: requireUnit(context, task).status };
  });
}
