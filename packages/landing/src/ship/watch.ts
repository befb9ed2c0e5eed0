import { setTimeout } from "node:timers/promises";
import { readChecks } from "./checks.js";
import type { GitHub } from "./github.js";
import { type Expectation, type Judgement, judgeChecks } from "./judge-checks.js";
import type { Patience } from "./patience.js";
import { type Pull, type Route, readPull } from "./pulls.js";
import type { Remote } from "./remote.js";

/** A pull request as it should be: `commit` at its head, measured on top of `from`. */
export interface Offer extends Route {
  readonly number: number;
  readonly from: string;
  readonly commit: string;
}

/** What has become of an offer that no longer stands. */
export type Upset = { readonly kind: "merged" | "closed" | "base-moved" | "retargeted" | "head-changed" };

export interface WatchOptions extends Expectation, Patience {
  readonly pollMs: number;
  /** By `Date.now()`. */
  readonly deadline: number;
}

/** The pull request as it is, and what is amiss. Its own SHAs lag behind a push, so the branches are asked of git. */
export async function lookAt(github: GitHub, remote: Remote, offer: Offer): Promise<{ pull: Pull; upset?: Upset }> {
  // In this order, a merge in between cannot look like a moved base or a deleted head.
  const [head, base] = [await remote.tip(offer.source), await remote.tip(offer.branch)];
  const pull = await readPull(github, offer.number);
  if (pull.base.ref !== offer.branch) return { pull, upset: { kind: "retargeted" } };
  if (pull.state === "closed") return { pull, upset: { kind: pull.merged_at ? "merged" : "closed" } };
  if (head !== offer.commit) return { pull, upset: { kind: "head-changed" } };
  return { pull, upset: base === offer.from ? undefined : { kind: "base-moved" } };
}

/** Polls until a check fails, the offer is upset, two polls in a row agree, or the deadline leaves it `pending`. */
export async function watchChecks(
  github: GitHub,
  remote: Remote,
  offer: Offer,
  options: WatchOptions,
): Promise<{ pull: Pull; verdict: Judgement | Upset }> {
  const { pollMs, deadline, signal, onWait } = options;
  for (let before = ""; ; await setTimeout(pollMs, undefined, { signal })) {
    const judged = judgeChecks(await readChecks(github, offer.commit), options);
    const { pull, upset } = await lookAt(github, remote, offer);
    const isLagging = judged.kind === "green" && pull.head.sha !== offer.commit;
    const verdict: Judgement | Upset = upset ?? (isLagging ? { kind: "pending", names: ["the new head"] } : judged);
    if (!("names" in verdict)) return { pull, verdict };
    const seen = JSON.stringify(verdict);
    const isPending = verdict.kind === "pending";
    if (isPending ? Date.now() >= deadline : seen === before) return { pull, verdict };
    if (isPending && seen !== before) onWait?.(`#${offer.number} waits for ${verdict.names.join(", ")}`);
    before = seen;
  }
}
