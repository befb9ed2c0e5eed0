import { setTimeout } from "node:timers/promises";
import type { MergeAnswer, MergeOrder, Pull } from "@flywheel-factory/forge";
import { type Delivery, pauseBefore, recordStep, timeoutMsOf } from "./delivery.js";
import { isOurWording, type Round } from "./open-pull.js";
import type { Shipment } from "./options.js";
import type { Shippable } from "./shippable.js";
import { lookAt, type Offer } from "./watch.js";

/** A forge takes a moment after each push to find out whether a pull request can be merged. */
const THINKING = { tries: 30, pauseMs: 1000 };

/** Asks for the merge. One whose answer was lost is refused the second time, so only the pull request itself can say. */
async function ask(delivery: Delivery, offer: Offer, asked: Pull, order: MergeOrder) {
  for (let tries = 1; ; tries++) {
    const answer = await delivery.project.pulls.merge(asked, order);
    const { pull, upset } = await lookAt(delivery, offer);
    if (answer.kind !== "later" || upset || tries >= THINKING.tries) return { answer, pull, upset };
    await setTimeout(THINKING.pauseMs, undefined, { signal: delivery.options.signal });
  }
}

/** Stays with a pull request that the forge is to merge, unless a drive will come back to it. */
export async function awaitQueue(delivery: Delivery, shippable: Shippable, queued: Pull): Promise<Shipment | Pull> {
  const { project, options } = delivery;
  const { number: pr, url } = queued;
  if (options.mustFollow && shippable.reviewers) return shippable.reviewers.wait(queued, { for: "queue" });
  options.onWait?.(`#${pr} waits for the forge to merge it`);
  for (const deadline = Date.now() + timeoutMsOf(delivery); Date.now() < deadline; ) {
    await pauseBefore(deadline, delivery);
    const [isQueued, pull] = [await project.pulls.isQueued?.(pr), await project.pulls.get(pr)];
    if (pull.state !== "open") return pull;
    const fix = `see to ${url}, then ${shippable.again}`;
    if (!isQueued) return { result: "waiting", pr, reason: `#${pr} has left the queue unmerged`, fix };
  }
  return { result: "timeout", pr, reason: `#${pr} is still in the queue`, fix: shippable.again };
}

const whyNot = (answer: MergeAnswer) => ("why" in answer ? answer.why : "the forge does not show the merge yet");

/** The `merge` step. It returns the pull request if that has ended, or its base has moved. */
export async function merge(delivery: Delivery, shippable: Shippable, round: Round, green: Pull) {
  const { from, commit, title, message } = round.prepared;
  const pr = green.number;
  const { reviewers, methods } = shippable;
  const heard = await reviewers?.hear(green);
  if (heard && "result" in heard) return heard;
  if (reviewers && heard?.lacks) return reviewers.wait(green, { for: "review", why: heard.lacks, heard });

  const isEdited = green.title !== title && !isOurWording(round.past, green.title);
  const order = { head: commit, methods, title: `${isEdited ? green.title : title} (#${pr})`, message };
  const { answer, pull, upset } = await ask(delivery, { pr, from, commit }, green, order);
  if (upset?.kind === "merged") {
    await recordStep(delivery, "merge", { pr, commit });
    return pull;
  }
  if (answer.kind === "queued") {
    await recordStep(delivery, "merge", { result: "skip", pr, commit, note: `the forge is to merge #${pr}` });
    return awaitQueue(delivery, shippable, pull);
  }
  const why = whyNot(answer);
  await recordStep(delivery, "merge", { result: answer.kind === "review" ? "skip" : "fail", pr, commit, note: why });
  if (pull.state !== "open" || (upset?.kind === "base-moved" && answer.kind !== "review")) return pull;
  if (reviewers) return reviewers.wait(pull, { for: answer.kind === "review" ? "review" : "merge", why, heard });
  return { result: "waiting", pr, reason: why, fix: `see to ${pull.url}, then ${shippable.again}` } satisfies Shipment;
}
