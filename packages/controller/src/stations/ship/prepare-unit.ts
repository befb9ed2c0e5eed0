import { buildCandidate } from "@flywheel-factory/landing";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { isAncestor, resolveCommit, treeOf } from "@flywheel-factory/workcell";
import { refused } from "../../basics/error.js";
import { requireUnit } from "../../run/context.js";
import { checksOf } from "../../run/gates/base.js";
import { requireEnv } from "../../run/requirements.js";
import { readTrailers } from "../../run/trailers.js";
import { blame } from "../land/blame.js";
import { changeOf } from "../land/change.js";
import { gaugeStack } from "../land/gauge-stack.js";
import { openMessages } from "../land/message/messages.js";
import { answerRefusal } from "../land/message/refused.js";
import { landedEvents } from "../land/recover.js";
import { conflictWith, failureWith, sendBack } from "../land/send-back.js";
import { bodyOf } from "./body.js";
import { follow } from "./catch-up.js";
import { type Delivery, recordStep, signatureOf, step } from "./delivery.js";
import { requireUnheld } from "./holds.js";
import type { Shipment } from "./options.js";
import type { Past } from "./past.js";
import type { Prepared } from "./shippable.js";
import { givenTitle, titleOf } from "./title.js";
import { withdrawal } from "./withdrawal.js";

/** Only the unit's own change is shipped, so what it needs must be on the remote already. */
async function requireNeeds({ context, remote, branch }: Delivery, { id, header }: Unit, from: string): Promise<void> {
  const { repo, ledger } = context;
  for (const need of header.Needs) {
    const { landed } = ledger.floor().unit(need) ?? {};
    if (!landed) throw refused("stacked", `${id} needs ${need}, which has not landed`, `flywheel ship ${need}`);
    if ((await resolveCommit(repo, landed.commit)) && (await isAncestor(repo, landed.commit, from))) continue;
    // A squash or a rebase has made another commit of it.
    const mentions = await readTrailers(repo, ["--fixed-strings", `--grep=${need}`, from]);
    if (mentions.some(({ tasks }) => tasks.includes(need))) continue;
    const problem = `${id} needs ${need}, which landed on your ${landed.branch} and is not on ${remote.name}/${branch}`;
    throw refused("stacked", problem, `flywheel ship --branch ${landed.branch}`);
  }
}

/** Puts the unit on the remote's tip as one commit, gates that tree as the queue would, and announces it. */
export async function prepareUnit(delivery: Delivery, from: string, past: Past): Promise<Prepared | Shipment> {
  const { context, task, branch, remote } = delivery;
  const { repo, config } = context;
  const { signal } = delivery.options;
  const unit = requireUnit(context, task);
  requireUnheld(context, unit);
  requireEnv(context, unit.header);
  await requireNeeds(delivery, unit, from);
  const { gates } = config.integration;
  const count = unit.header.Gates.length + gates.length;
  const signature = signatureOf(
    delivery,
    `unit ${task}, attempt ${unit.attempt?.id ?? "none"}, ${count}/${count} gates`,
  );
  const subject = givenTitle(delivery);
  const message = await (await openMessages(context, { tip: from, subject, trailers: signature, signal }))(unit);
  if ("refusal" in message) {
    await context.record(withdrawal(delivery, message.refusal));
    await recordStep(delivery, "commit", { result: "fail", note: message.refusal });
    if (subject) return { result: "waiting", reason: message.refusal, fix: "give another --title" };
    const answer = await answerRefusal(context, unit, message);
    return "wait" in answer ? { result: "waiting", reason: answer.wait.reason, fix: answer.wait.fix } : answer.landing;
  }
  const title = titleOf(delivery, message.subject);
  const built = await buildCandidate(repo, { ...changeOf(context, unit, signal), tip: from, ...message });

  // The same commit keeps its checks, where a new one of the same files would start them again.
  const earlier = past.last?.from === from && (await resolveCommit(repo, past.last.commit));
  const fresh = built.kind === "empty" ? from : built.commit;
  const commit = earlier && (await treeOf(repo, earlier)) === (await treeOf(repo, fresh)) ? earlier : fresh;
  const prepared = (): Prepared => ({
    from,
    commit,
    title,
    message: message.body,
    body: bodyOf(context, [unit], message.body),
  });
  const checks = checksOf(context);
  if (unit.shipping?.commit === commit && unit.shipping.checks === checks) {
    await context.record([
      step(delivery, "commit", { result: "skip", commit }),
      step(delivery, "gates", { result: "skip", from, commit }),
    ]);
    return prepared();
  }

  await context.record(withdrawal(delivery, `it is measured again on ${remote.name}/${branch}`));
  if (built.kind === "conflict") {
    const why = conflictWith(branch, built.paths);
    await recordStep(delivery, "commit", { result: "fail", note: why.note });
    return sendBack(context, unit, { from, commit, why, conflicts: built.paths });
  }
  await recordStep(delivery, "commit", { commit, note: commit.slice(0, 12) });
  const gauged = await gaugeStack(context, { tip: from, commit, members: [unit], last: true, signal });
  if (!gauged.green) {
    const tip = { branch, commit: from, isGreen: false, signal };
    const { readings, wait } = await blame(context, unit, gauged.readingsOf(unit), tip);
    const why = await failureWith(context, unit, branch, from);
    await context.record([
      ...(wait ? readings : []),
      step(delivery, "gates", { result: "fail", note: wait?.reason ?? why.note }),
    ]);
    if (wait) return { result: "red", reason: wait.reason, fix: wait.fix };
    return sendBack(context, unit, { from, commit, why, readings });
  }

  const intent = { branch, from, commit, tree: gauged.tree, checks };
  const announced: Draft[] = [
    ...gauged.readingsOf(unit),
    { task, kind: "landing", ...intent, gates, remote: remote.name },
  ];
  if (built.kind === "empty") {
    const behind = await follow(delivery, branch, from);
    if (behind && delivery.options.mustFollow) return { result: "waiting", ...behind };
    await delivery.outlet.remove(delivery.source, past.ours);
    await context.record([
      ...announced,
      ...landedEvents(unit, intent, `${remote.name}/${branch} has its changes already`),
    ]);
    return { result: "landed", commit };
  }
  await context.record([...announced, step(delivery, "gates", { from, commit, note: `${count} of ${count} passed` })]);
  return prepared();
}
