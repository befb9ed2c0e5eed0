import {
  awaitsApproval,
  blockingFindings,
  type Draft,
  describeObjections,
  isClosed,
  isParked,
  isSecret,
  type Unit,
} from "@flywheel-factory/ledger";
import { refused } from "../basics/error.js";
import type { Signature } from "../record/signature.js";
import { atStation } from "../run/at-station.js";
import { examineBrief } from "../run/briefs/follow-brief.js";
import { measuredTree } from "../run/cells/workplace.js";
import { type Context, requireUnit } from "../run/context.js";
import { stamp } from "../run/gates/readings.js";
import { writeThread } from "../run/thread.js";
import { isDoneOnceApproved, standingObjections } from "../schedule/objected.js";
import { asAccepted, beyondAccepting, ownersCall } from "../schedule/owners-call.js";
import { crashedSeats, isReviewDue } from "../schedule/review-due.js";
import { describeRework } from "../schedule/rework.js";
import { describeWait, endingOf, refusalFor } from "../schedule/waits/table.js";
import { waitOf } from "../schedule/waits/wait-of.js";
import { currentWork } from "../stations/measure/measure.js";

/** What a person decided, on which tree, and where the unit stands now. */
export interface Decision {
  readonly task: string;
  /** Absent for a decision on a brief. */
  readonly tree?: string;
  readonly status: Unit["status"];
}

/** The measurement that waits for a person. */
async function awaiting(context: Context, unit: Unit) {
  const { id, status } = unit;
  const check = unit.ownsChecks.at(-1);
  const objections = standingObjections(unit);
  const wait = isClosed(unit) ? undefined : waitOf(context.ledger.floor(), unit);
  if (wait?.kind === "taken") throw refusalFor("person", wait, id);
  if (check && (isParked(unit) || awaitsApproval(unit) || objections.length > 0)) return { check, objections };
  const file = await examineBrief(context, unit);
  // Only finished work can be sent back.
  const isHeld = wait && (endingOf(wait) !== "turn" || status === "planned");
  const other = file.kind === "unusable" ? file.hold : isHeld && describeWait(wait, id);
  if (other) throw refused("not-parked", `${id} waits, but not for a decision: ${other.reason}`, other.fix);
  const onceClosed = status === "landed" ? `to take it out again: flywheel revert ${id}` : `flywheel explain ${id}`;
  const fix = wait ? `to send it back: flywheel steer ${id} "WHY"` : onceClosed;
  throw refused("not-parked", `nothing about ${id} waits for a decision: it is ${status}`, fix);
}

/** Accepts what is held against the unit, for the tree that was measured and no other. */
export function approve(context: Context, task: string, { session = "lead", note }: Signature = {}): Promise<Decision> {
  return atStation(context, task, async (unit) => {
    if (unit.unapproved) {
      await context.record([{ task, kind: "brief_approved", sha256: unit.brief.sha256, session, note }]);
      return { task, status: unit.status };
    }
    const { check, objections } = await awaiting(context, unit);
    const { tree } = check;
    const secrets = objections.filter(isSecret);
    if (secrets.length > 0) {
      const why = `a secret never lands: ${describeObjections(secrets)}`;
      throw refusalFor("checks", { kind: "objection", why, hasSecret: true }, task);
    }
    if ((await measuredTree(context, (await currentWork(context, unit, undefined)).commit)) !== tree) {
      throw refused(
        "T3",
        `the files of ${task} have changed since tree ${tree} was measured`,
        `flywheel validate ${task}`,
      );
    }
    const as_it_is = ownersCall(unit) ? true : undefined;
    const fault = as_it_is && beyondAccepting(unit);
    if (fault) {
      const fix = `flywheel reject ${task} --note "WHAT TO DO"`;
      throw refused("T3", `${task} cannot land as it is: ${describeRework(fault)}`, fix);
    }
    const { attempt } = as_it_is ? asAccepted(unit) : unit;
    const events: Draft[] = [{ task, kind: "approved", tree, session, objections, as_it_is, note }];
    // What review holds against it is overruled. A review that it has yet to have is still to come.
    const awaitsReview = isReviewDue({ ...unit, attempt }, context.config);
    for (const { id: finding } of awaitsReview ? [] : blockingFindings(unit))
      events.push({ task, kind: "finding_response", finding, verdict: "dismissed", session, note: note ?? "approved" });
    if (!awaitsReview && crashedSeats(unit, tree).length > 0)
      events.push({ task, kind: "reviewed", verdict: "pass", tree, attempt: unit.attempt?.id, session, note });
    // A granted path changes what the unit owns, so then it is measured again instead.
    const isDone =
      !awaitsReview && !objections.some(({ kind }) => kind === "need") && isDoneOnceApproved({ ...unit, attempt });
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
    const { check } = await awaiting(context, unit);
    const signed = { persona: "lead", session, note };
    await context.record([
      { kind: "inspected", ...stamp(unit, check), ...signed, verdict: "rework", causes: ["rejected"] },
    ]);
    return { task, tree: check.tree, status: requireUnit(context, task).status };
  });
}
