import type { Pull } from "@flywheel-factory/forge";
import { someOf } from "@flywheel-factory/text";
import { describeWait } from "../../schedule/waits/table.js";
import { personsStop } from "../../schedule/waits/wait-of.js";
import { type Delivery, recordStep } from "./delivery.js";
import { holdOn } from "./holds.js";
import { merge } from "./merge.js";
import { openPull, type Round } from "./open-pull.js";
import type { Shipment } from "./options.js";
import type { Shippable } from "./shippable.js";
import { type Awaited, type Offer, watchChecks } from "./watch.js";

/** What has come to stand in the way of a unit's merge since it was announced. */
function heldNow({ context, task }: Delivery) {
  const unit = context.ledger.floor().open.get(task);
  const stop = unit && personsStop(unit);
  return stop ? describeWait(stop, task) : unit && holdOn(context, unit);
}

const HEADS_ASKED = 3;

/** The checks that ran on a pull request's earlier heads. Just after a push, none of them has begun on the new one. */
async function earlierChecks({ context, project }: Delivery, { past }: Round, { pr, commit }: Offer) {
  if (context.config.ship.required_checks) return [];
  const heads = past.steps.flatMap((each) => (each.step === "pr" && each.pr === pr && each.commit) || []);
  const names: string[] = [];
  for (const head of [...new Set(heads)].filter((each) => each !== commit).slice(-HEADS_ASKED))
    for (const { name, state } of await project.checks.on(head)) if (state !== "skipped") names.push(name);
  return names;
}

/** From the push to the merge. It returns the pull request if that has ended, or its base has moved. */
export async function submit(
  delivery: Delivery,
  shippable: Shippable,
  round: Round,
  awaited: Awaited,
): Promise<Shipment | Pull> {
  const { options, outlet, source, branch } = delivery;
  const { from, commit } = round.prepared;
  const opened = await openPull(delivery, shippable, round);
  if ("result" in opened || opened.state !== "open") return opened;
  await shippable.reviewers?.answer(opened, commit);

  const pr = opened.number;
  const offer = { pr, from, commit };
  // A guess that has had its grace on this commit gets no second one.
  const wasGreen = round.past.steps.some(
    (each) => each.step === "ci" && each.result === "ok" && each.commit === commit,
  );
  const guessed = wasGreen ? [] : [...awaited.guessed, ...(await earlierChecks(delivery, round, offer))];
  const { pull, verdict } = await watchChecks(delivery, offer, { ...awaited, guessed });
  const stop = async (result: Shipment["result"], reason: string, fix: string): Promise<Shipment> => {
    await recordStep(delivery, "ci", { result: "fail", pr, commit, note: reason });
    return { result, pr, reason, fix };
  };
  switch (verdict.kind) {
    case "green":
    case "stopped": {
      if ("names" in verdict)
        await recordStep(delivery, "ci", { pr, commit, note: someOf(verdict.names) || "no check ran" });
      const held = heldNow(delivery);
      if (verdict.kind === "green" && !held && !options.noMerge) return merge(delivery, shippable, round, pull);
      await recordStep(delivery, "merge", { result: "skip", pr, commit, note: held?.reason ?? `#${pr} is ready` });
      return held
        ? { result: "waiting", pr, reason: held.reason, fix: held.fix }
        : { result: "ready", pr, fix: shippable.again };
    }
    case "red":
      return shippable.failed(round.prepared, pr, verdict.failed);
    case "pending":
      return stop(
        "timeout",
        `#${pr} still waits for ${someOf(verdict.names)}`,
        `${shippable.again}; for a check that will never come, add --ignore-check NAME`,
      );
    case "void":
      return stop(
        "red",
        `skipped or cancelled on #${pr}: ${someOf(verdict.names)}`,
        `run it again from ${pull.url}, then ${shippable.again}; if drafts skip it: flywheel config set ship.draft false`,
      );
    case "head-changed":
      return stop(
        "waiting",
        `someone else has changed ${outlet.name}/${source}`,
        `merge or close #${pr} yourself, then ${shippable.again}`,
      );
    case "base-moved":
      await recordStep(delivery, "ci", { result: "skip", pr, commit, note: `${branch} has moved` });
      return pull;
    default:
      return pull;
  }
}
