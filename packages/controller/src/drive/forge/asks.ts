import { hash } from "node:crypto";
import type { Comment } from "@flywheel-factory/forge";
import { inertQuote } from "@flywheel-factory/forge/internal";
import type { Unit } from "@flywheel-factory/ledger";
import { troubleOf } from "../../basics/error.js";
import { approve, reject } from "../../operator/approve.js";
import { answer, steer } from "../../operator/messages.js";
import { answerGoal } from "../../record/goals.js";
import type { Context } from "../../run/context.js";
import { decisionIn, markOf } from "../../run/forge/speakers.js";
import { describeWait } from "../../schedule/waits/table.js";
import type { Wait } from "../../schedule/waits/wait.js";
import { waitOf } from "../../schedule/waits/wait-of.js";
import type { IssueGoal, Polling } from "./polling.js";

const LONGEST = 8000;

/** Something that a reply on the issue can settle. */
export interface Ask {
  readonly task?: string;
  /** It differs for each time that something is asked, so that no reply settles a later ask than its own. */
  readonly purpose: string;
  readonly text: string;
  /** Acts on the replies, and does nothing if none of them settles it. */
  settle(replies: readonly Comment[]): Promise<unknown>;
}

const DECISIONS: readonly Wait["kind"][] = ["objection", "approval", "proposal", "not-done", "no-change", "died"];

const joined = (replies: readonly Comment[]) => replies.map(({ body }) => body).join("\n\n");
const signed = (replies: readonly Comment[]) => ({ session: replies.at(-1)?.author });

function worded({ mask }: Context, occasion: unknown, opening: string, quoted: string, how: string) {
  const purpose = `ask ${hash("sha256", JSON.stringify([occasion, quoted])).slice(0, 16)}`;
  return { purpose, text: [markOf(purpose), opening, inertQuote(mask(quoted), LONGEST), how].join("\n\n") };
}

async function decide(context: Context, task: string, replies: readonly Comment[]) {
  const last = replies.findLast(decisionIn);
  const decision = last && decisionIn(last);
  if (!decision) return;
  const session = last.author;
  if (decision.approves) await approve(context, task, { session });
  else await reject(context, task, { session, note: decision.why || "It is not accepted as it is." });
}

function askOf(context: Context, unit: Unit): Ask | undefined {
  const { id: task, attempt, messages, ownsChecks } = unit;
  const wait = waitOf(context.ledger.floor(), unit);
  const occasion = [task, attempt?.id, messages?.length, ownsChecks.at(-1)?.tree];
  const { reason } = describeWait(wait, task);
  const ask = (opening: string, quoted: string, how: string, settle: Ask["settle"]) => ({
    ...worded(context, occasion, `\`${task}\` ${opening}:`, quoted, how),
    ...{ task, settle },
  });
  if (wait.kind === "question")
    return ask("has a question", wait.text, "Reply here to answer it.", (replies) =>
      answer(context, task, joined(replies), signed(replies)),
    );
  if (wait.kind === "blocked")
    return ask("has stopped", reason, "Reply here with a hint, and it tries again.", (replies) =>
      steer(context, task, joined(replies), signed(replies)),
    );
  if (!DECISIONS.includes(wait.kind)) return undefined;
  return ask("needs a decision", reason, "Reply `approve`, or `reject` and what should be done.", (replies) =>
    decide(context, task, replies),
  );
}

/** All that a goal's planner and its units want of a person. */
export function asksOf(context: Context, { id, question, answers, units }: IssueGoal): Ask[] {
  if (question) {
    const words = worded(context, [id, answers?.length], "The planner asks:", question, "Reply here to answer it.");
    return [{ ...words, settle: (replies) => answerGoal(context, id, joined(replies), signed(replies)) }];
  }
  const { open } = context.ledger.floor();
  return units.flatMap(({ task }) => open.get(task) ?? []).flatMap((unit) => askOf(context, unit) ?? []);
}

/**
 * Puts one ask at a time to the issue, so that it is clear what a reply is for. Each is a comment of its own, since
 * an edit tells nobody.
 */
export async function putAsks(polling: Polling, number: number, asks: readonly Ask[], comments: readonly Comment[]) {
  const { context, project, speakers } = polling;
  for (const ask of asks) {
    const posted = await speakers.findOwn(comments, ask.purpose);
    if (!posted) continue;
    const replies = await speakers.trusted(comments.slice(comments.indexOf(posted) + 1));
    try {
      if (replies.length > 0) await ask.settle(replies);
    } catch (error) {
      const { code, rule, message } = troubleOf(error);
      if (code !== "refused" || rule === "in-flight") throw error;
      const text = [ask.text, "That cannot be done:", inertQuote(context.mask(message), LONGEST)].join("\n\n");
      if (text !== posted.body) await project.issues.comment(number, text, posted.id);
    }
    return;
  }
  if (asks[0]) await project.issues.comment(number, asks[0].text);
}
