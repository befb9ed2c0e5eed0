import type { Pull } from "@flywheel-factory/forge";
import { usualChecks } from "@flywheel-factory/forge/internal";
import { troubleOf } from "../../basics/error.js";
import { follow } from "./catch-up.js";
import { type Delivery, recordStep, step } from "./delivery.js";
import { awaitQueue } from "./merge.js";
import type { Shipment } from "./options.js";
import { hasCarried, type Offered, type Past, pastOf, unsettledPull } from "./past.js";
import type { Shippable } from "./shippable.js";
import { submit } from "./submit.js";
import type { Awaited } from "./watch.js";

const REQUEUES = 2;

/**
 * Takes a unit or a branch through the steps. Each round starts from what the forge and git show, and not from where the last one
 * stopped, so a first try, a moved base and a run after a crash are the same thing.
 */
export async function deliver(delivery: Delivery, shippable: Shippable): Promise<Shipment> {
  const { remote, project, branch, options } = delivery;
  const { requeue = REQUEUES } = options;
  let awaited: Awaited | undefined;
  for (let moves = 0; ; moves++) {
    const past = pastOf(delivery);
    // In this order, a merge that is in `from` has been seen.
    const from = await remote.fetch(branch);
    const known = await unsettledPull(delivery, past);
    const ended = known && (await resume(delivery, shippable, past, known));
    if (ended) return ended;
    if (!awaited) {
      awaited = await awaitedOf(delivery);
      await recordStep(delivery, "preflight", { note: `${project.name}, into ${branch}` });
    }
    await recordStep(delivery, "merge-base", { from, note: `${remote.name}/${branch} is at ${from.slice(0, 12)}` });
    const prepared = await shippable.prepare(from, past);
    if ("result" in prepared) return prepared;

    const pr = known?.state === "open" ? known.number : undefined;
    const end = await submit(delivery, shippable, { prepared, past, pr }, awaited);
    if ("result" in end) return end;
    const settled = await settle(delivery, shippable, pastOf(delivery), end);
    if (settled) return settled;
    if (moves >= requeue) {
      const reason = `${branch} kept moving while the checks ran`;
      return { result: "waiting", pr: end.number, reason, fix: `${shippable.again} --requeue ${requeue + 3}` };
    }
  }
}

async function awaitedOf({ context, project, branch, options }: Delivery): Promise<Awaited> {
  const required = context.config.ship.required_checks;
  const expected = await project.checks.required(branch);
  const guessed = required ? [] : await usualChecks(project, branch);
  return { required: required ?? [], expected, guessed, ignored: options.ignoreChecks ?? [] };
}

/** Deals with what has happened to a pull request since the last try. Returns nothing if there is still something to ship. */
async function resume(
  delivery: Delivery,
  shippable: Shippable,
  past: Past,
  known: Pull,
): Promise<Shipment | undefined> {
  // A push would take it out of the queue, where a base that moves is the forge's business.
  const isQueued = known.state === "open" && (await delivery.project.pulls.isQueued?.(known.number));
  const pull = isQueued ? await awaitQueue(delivery, shippable, known) : known;
  if ("result" in pull) return pull;
  const ended = await settle(delivery, shippable, past, pull);
  const heard = !ended && pull.state === "open" ? await shippable.reviewers?.hear(pull) : undefined;
  return heard && "result" in heard ? heard : ended;
}

/** Records the end of a pull request that has had one. Returns nothing if there is still something to ship. */
async function settle(delivery: Delivery, shippable: Shippable, past: Past, pull: Pull): Promise<Shipment | undefined> {
  const { number: pr, branch, merge } = pull;
  const isElsewhere = branch !== delivery.branch;
  if (pull.state === "open") {
    const reason = `#${pr} now goes into ${branch}`;
    const fix = `point it at ${delivery.branch} again or close it, then ${shippable.again}`;
    return isElsewhere ? { result: "waiting", pr, reason, fix } : undefined;
  }
  const offer = shippable.standing(past);
  if (!merge || isElsewhere) {
    const reason = `#${pr} was closed, and not merged into ${delivery.branch}`;
    await delivery.context.record([
      step(delivery, "closed", { result: "fail", pr, note: reason }),
      ...shippable.withdrawal(reason),
      ...(shippable.declined?.(reason) ?? []),
    ]);
    return { result: "waiting", pr, reason, fix: `to open another: ${shippable.again}` };
  }
  if (offer && hasCarried(past, pull, offer.commit))
    return arrive(delivery, shippable, past, { pr, commit: merge.commit, offer });
  await recordStep(delivery, "closed", { result: "skip", pr, note: `#${pr} was merged with earlier work` });
  return undefined;
}

/** The effects come before the record here: each can be repeated, and no later run looks at a landed unit. */
async function arrive(
  delivery: Delivery,
  shippable: Shippable,
  past: Past,
  merge: { pr: number; commit: string; offer: Offered },
) {
  const { remote, outlet, source, branch } = delivery;
  const { pr, commit } = merge;
  const tip = await remote.fetch(branch);
  const behind = await follow(delivery, branch, tip);
  const kept = shippable.ownsSource ? await outlet.remove(source, past.ours).catch(troubleOf) : undefined;
  const troubles = [behind && `your ${branch} has not followed: ${behind.reason}; ${behind.fix}`, kept?.message];
  const note = troubles.filter(Boolean).join("; ") || undefined;
  const steps = [
    step(delivery, "landed", { pr, commit, note: `#${pr} is on ${remote.name}/${branch} as ${commit.slice(0, 12)}` }),
    step(delivery, "closed", { result: note ? "skip" : "ok", pr, note }),
  ];
  return shippable.merged({ ...merge, steps, behind });
}
