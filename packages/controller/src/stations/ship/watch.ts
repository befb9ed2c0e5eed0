import type { Pull } from "@flywheel-factory/forge";
import { type Expectation, type Judgement, judgeChecks } from "@flywheel-factory/forge/internal";
import { type Delivery, pauseBefore, timeoutMsOf } from "./delivery.js";
import type { Offered } from "./past.js";

/** A pull request as it should be: `commit` at its head, measured on top of `from`. */
export interface Offer extends Offered {
  readonly pr: number;
}

/** What has become of an offer that no longer stands. */
type Upset = { readonly kind: "merged" | "closed" | "base-moved" | "retargeted" | "head-changed" | "stopped" };

export interface Awaited extends Expectation {
  /** These ran on earlier pull requests or earlier heads, and may not run on this one. */
  readonly guessed: readonly string[];
}

/** How long a check that may never come is given to appear. */
const GRACE_MS = 120_000;

/** The pull request as it is, and what is amiss. Its own commits lag behind a push, so the branches are asked of git. */
export async function lookAt(delivery: Delivery, offer: Offer): Promise<{ pull: Pull; upset?: Upset }> {
  const { context, project, remote, outlet, task, source, branch } = delivery;
  // In this order, a merge in between cannot look like a moved base or a deleted head.
  const [head, base] = [await outlet.tip(source), await remote.tip(branch)];
  const pull = await project.pulls.get(offer.pr);
  if (pull.branch !== branch) return { pull, upset: { kind: "retargeted" } };
  if (pull.state !== "open") return { pull, upset: { kind: pull.state } };
  if (head !== offer.commit) return { pull, upset: { kind: "head-changed" } };
  if (base !== offer.from) return { pull, upset: { kind: "base-moved" } };
  return { pull, upset: context.ledger.floor().open.get(task)?.stopped && { kind: "stopped" } };
}

/** Any check may be one that starts only on a ready pull request, so a draft is held to none for longer than the grace. */
function expectedOf({ required, expected, guessed, ignored }: Awaited, isDraft: boolean, isInGrace: boolean) {
  if (isDraft) return { required: [], expected: isInGrace ? [...required, ...expected, ...guessed] : [], ignored };
  return { required, expected: isInGrace ? [...expected, ...guessed] : expected, ignored };
}

interface Watch {
  readonly deadline: number;
  readonly graceEnd: number;
  /** It has just been marked ready. */
  readonly wasDraft?: boolean;
}

/** Polls until a check fails, the offer is upset, two polls in a row agree, or the time is up and leaves it `pending`. */
async function poll(delivery: Delivery, offer: Offer, awaited: Awaited, { deadline, graceEnd, wasDraft }: Watch) {
  for (let before = ""; ; await pauseBefore(deadline, delivery)) {
    const checks = await delivery.project.checks.on(offer.commit);
    const { pull, upset } = await lookAt(delivery, offer);
    const isInGrace = Date.now() < graceEnd;
    const judged = judgeChecks(checks, expectedOf(awaited, pull.draft && !wasDraft, isInGrace));
    const isLagging = judged.kind === "green" && pull.head !== offer.commit;
    const verdict: Judgement | Upset = upset ?? (isLagging ? { kind: "pending", names: ["the new head"] } : judged);
    if (!("names" in verdict)) return { pull, verdict };

    const seen = JSON.stringify(verdict);
    // What was skipped on the draft may be about to run.
    const isPending = verdict.kind === "pending" || (verdict.kind === "void" && wasDraft && isInGrace);
    if (isPending ? Date.now() >= deadline : seen === before) return { pull, verdict };
    if (isPending && seen !== before) delivery.options.onWait?.(`#${offer.pr} waits for ${verdict.names.join(", ")}`);
    before = seen;
  }
}

/** Waits for the checks' verdict. A draft that is green is marked ready, and watched on for the checks which that starts. */
export async function watchChecks(delivery: Delivery, offer: Offer, awaited: Awaited) {
  const timeoutMs = timeoutMsOf(delivery);
  const graceMs = Math.min(GRACE_MS, timeoutMs / 4);
  const first = { deadline: Date.now() + timeoutMs, graceEnd: Date.now() + graceMs };
  const { pull, verdict } = await poll(delivery, offer, awaited, first);
  if (verdict.kind !== "green" || !pull.draft) return { pull, verdict };

  await delivery.project.pulls.edit(pull, { draft: false });
  const graceEnd = Date.now() + graceMs;
  // Even at the last minute, the checks that this starts get their time to appear.
  const deadline = Math.max(first.deadline, graceEnd);
  await pauseBefore(deadline, delivery);
  return poll(delivery, offer, awaited, { deadline, graceEnd, wasDraft: true });
}
