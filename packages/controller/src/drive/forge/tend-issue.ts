import { hash } from "node:crypto";
import type { Comment, Issue, Labelling } from "@flywheel-factory/forge";
import { stop } from "../../operator/stop.js";
import { withdraw } from "../../operator/withdraw.js";
import { newGoal, setGoal } from "../../record/goals.js";
import { type Context, requireUnit } from "../../run/context.js";
import { callOff } from "../../stations/ship/call-off.js";
import { ship } from "../../stations/ship/ship-unit.js";
import { asksOf, putAsks } from "./asks.js";
import type { IssueGoal, Polling } from "./polling.js";
import { ENDS, stateOf, tellState } from "./state.js";

/** An issue as a poll finds it. A deleted one has only its number. */
export interface Case {
  readonly number: number;
  readonly label: string;
  readonly issue?: Issue;
  /** The last goal that was made of it, if that is still active, and in any case the labelling that it came of. */
  readonly goal?: IssueGoal;
  readonly lastLabelling?: Labelling["id"];
  /** What to say of its plan, in place of the usual. */
  readonly planning?: string;
}

const session = "drive";
const digestOf = ({ title, body }: Issue) => hash("sha256", JSON.stringify([title, body]));

/** Stops and withdraws a goal's open units, and closes their pull requests. False if one was merged, and so must land first. */
async function withdrawUnits(polling: Polling, { units }: IssueGoal, note: string): Promise<boolean> {
  const { context, project, options, onto, signal } = polling;
  let isClear = true;
  for (const { task } of units) {
    const unit = context.ledger.floor().open.get(task);
    if (!unit) continue;
    const { pr, shipping, stopped } = unit;
    // The merge itself may be what closed the issue.
    if (shipping && pr && !stopped && (await project.pulls.get(pr)).state === "merged") {
      isClear = false;
      continue;
    }
    await stop(context, task, { session, note, signal });
    if (!requireUnit(context, task).landed && (await callOff(polling, task, onto, note)))
      await withdraw(context, task, { session, note, signal });
    else {
      await ship(context, task, { ...options, signal });
      isClear = false;
    }
  }
  return isClear;
}

/** Makes a goal of an issue, if the labelling is a new one that counts. */
async function take(polling: Polling, found: Case, issue: Issue, labelling: Labelling, comments: readonly Comment[]) {
  const { context, speakers } = polling;
  const { number, label, lastLabelling } = found;
  if (labelling.id === lastLabelling || !(await speakers.canWrite(labelling.by))) return;
  // Only its author and people with write access can edit an issue.
  if (labelling.isEditedSince && !(await speakers.canWrite(issue.author)))
    return tellState(polling, number, comments, ENDS.edited);
  await context.record((floor) => {
    const earlier = floor.goals.filter(({ id }) => new RegExp(`^issue-${number}(-|$)`).test(id)).length;
    // A goal's title reaches every worker unquoted, so it is not the issue's.
    const goal = newGoal(floor, `Issue #${number}`, { id: `issue-${number}${earlier ? `-${earlier + 1}` : ""}` });
    const origin = { number, url: issue.url, label, labelling: labelling.id };
    const whole = { ...goal, source: digestOf(issue), unplanned: true, issue: origin } as const;
    return [{ task: "", kind: "goal", goal: whole, session: labelling.by }];
  });
}

const isDone = ({ ledger }: Context, { units }: IssueGoal) =>
  units.length > 0 && units.every(({ task }) => ledger.floor().unit(task)?.status === "landed");

/** Why the work on an issue is over, if it is. */
async function endOf(
  { context, speakers }: Polling,
  { issue }: Case,
  goal: IssueGoal,
): Promise<keyof typeof ENDS | undefined> {
  const { units, source } = goal;
  if (isDone(context, goal)) return "done";
  if (!issue?.isOpen) return "closed";
  if (!issue.labels.some((name) => name.toLowerCase() === goal.issue.label.toLowerCase())) return "unlabelled";
  if (digestOf(issue) !== source && !(await speakers.canWrite(issue.author))) return "edited";
  const isOver = units.length > 0 && units.every(({ status }) => status === "landed" || status === "withdrawn");
  return isOver ? "dropped" : undefined;
}

/** The effects come before the record: each can be repeated, and no later poll looks at a goal that has ended. */
export async function end(
  polling: Polling,
  found: Case,
  goal: IssueGoal,
  seen: keyof typeof ENDS,
  comments: readonly Comment[],
) {
  const { context, project } = polling;
  const { number, issue } = found;
  const noteOf = (why: keyof typeof ENDS) => `issue #${number}: ${ENDS[why]}`;
  if (!(await withdrawUnits(polling, goal, noteOf(seen)))) return;
  // The last unit may have landed since the goal was read, and its merge may be what closed the issue.
  const why = isDone(context, goal) ? "done" : seen;
  if (issue) await tellState(polling, number, comments, ENDS[why]);
  if (why === "done" && issue?.isOpen) await project.issues.close(number);
  await setGoal(context, goal.id, { status: why === "done" ? "met" : "abandoned", session, note: noteOf(why) });
}

/**
 * Takes one step for an issue, going by what the forge and the ledger show now, so that a crash repeats nothing. It
 * returns the issue's comments if the work on it goes on.
 */
export async function tendIssue(polling: Polling, found: Case): Promise<readonly Comment[] | undefined> {
  const { context, project } = polling;
  const { number, issue, label, goal } = found;
  const comments = issue ? await project.issues.comments(number) : [];
  const why = goal && (await endOf(polling, found, goal));
  const mayGoOn = issue && (!why || why === "edited" || why === "dropped");
  const labelling = mayGoOn ? await project.issues.labelling(issue, goal?.issue.label ?? label) : undefined;

  if (goal && labelling && labelling.id !== goal.issue.labelling) {
    const note = `issue #${number} was labelled again`;
    if (await withdrawUnits(polling, goal, note))
      await setGoal(context, goal.id, { status: "abandoned", session, note });
  } else if (goal && why) await end(polling, found, goal, why, comments);
  else if (goal) {
    const asks = asksOf(context, goal);
    await tellState(polling, number, comments, found.planning ?? stateOf(polling, goal, asks));
    await putAsks(polling, number, asks, comments);
    return comments;
  } else if (issue && labelling) await take(polling, found, issue, labelling, comments);
  return undefined;
}
