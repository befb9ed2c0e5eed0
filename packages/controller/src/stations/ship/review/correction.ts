import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Remark } from "@flywheel-factory/forge";
import { inertQuote } from "@flywheel-factory/forge/internal";
import { isNative, type Unit } from "@flywheel-factory/ledger";
import { oneLine, orNothing, shortened } from "@flywheel-factory/text";
import { fenced } from "../../../run/agent/render-prompt.js";
import { readReport } from "../../../run/agent/report/read-report.js";
import type { Context } from "../../../run/context.js";
import { markOf } from "../../../run/forge/speakers.js";
import type { Delivery } from "../delivery.js";
import type { Hearing } from "./hearing.js";

const LONGEST_REMARK = 8000;
const LONGEST_REPLY = 2000;

/** What the worker is told of a review. Its requests are numbered on from the `earlier` ones. */
export function correctionOf(pr: number, { asked, news }: Hearing, earlier: number): string {
  const quoted = news.flatMap((remark) => {
    const { author, body, path, line } = remark;
    const place = asked.indexOf(remark);
    if (place < 0 && !body.trim()) return [];
    const what = place < 0 ? "Also said" : `Request ${earlier + place + 1}`;
    const where = path ? `, on ${oneLine(path)}${line ? `:${line}` : ""}` : "";
    return `${what}, by ${author}${where}:\n\n${fenced(shortened(body.trim(), LONGEST_REMARK) || "Changes are needed.")}`;
  });
  return [
    `Your work is in pull request #${pr}, and its reviewers ask for changes. Answer each request in your report, on a line of the form \`REPLY 1: what you did, or why you did not\`. That line is posted in its thread.`,
    ...quoted,
  ].join("\n\n");
}

/** The worker's answer to each request, by its number. */
async function repliesOf({ ledger, layout }: Context, task: string): Promise<Map<number, string>> {
  const replies = new Map<number, string>();
  for (const event of ledger.stream()) {
    if (!isNative(event) || event.kind !== "report" || event.task !== task) continue;
    const report = orNothing(() => readFileSync(resolve(layout.root, event.path), "utf8")) ?? "";
    for (const [number, text] of (await readReport(report, layout.root)).replies) replies.set(number, text);
  }
  return replies;
}

/** Tells whoever last commented `approve`, once, that the forge has not counted it. */
export async function askForReview({ project, speakers }: Delivery, pr: number, { news, verdicts }: Hearing) {
  const comment = news.findLast(({ id, kind }) => kind === "comment" && verdicts.includes(id));
  if (!comment) return;
  const purpose = `reply to ${comment.id}`;
  if (await speakers.findOwn(await project.pulls.remarks(pr), purpose)) return;
  const words =
    "This branch's rules need an approving review, and a comment does not count as one. Please approve it in a review.";
  await project.pulls.reply(pr, comment, `${markOf(purpose)}\n\n${words}`);
}

/** Answers, once, the last request of each thread that the pushed commit deals with. */
export async function postReplies(delivery: Delivery, unit: Unit, remarks: readonly Remark[], commit: string) {
  const { context, project, speakers } = delivery;
  const { pr = 0, asked = [] } = unit.pull ?? {};
  const requests = remarks.filter(({ id }) => asked.includes(id));
  let replies: Map<number, string> | undefined;
  for (const request of new Map(requests.map((each) => [each.thread ?? each.id, each])).values()) {
    const purpose = `reply to ${request.id}`;
    if (await speakers.findOwn(remarks, purpose)) continue;
    replies ??= await repliesOf(context, unit.id);
    const said = replies.get(asked.indexOf(request.id) + 1) ?? unit.handoff?.summary;
    const words = [
      markOf(purpose),
      `The worker has been over ${request.thread ? "this" : "the review"}, and ${commit} passes the gates.`,
      ...(said ? ["It says:", inertQuote(context.mask(said), LONGEST_REPLY)] : []),
    ];
    await project.pulls.reply(pr, request, words.join("\n\n"));
  }
}
