import type { Pull } from "@flywheel-factory/forge";
import { type Draft, isNative } from "@flywheel-factory/ledger";
import type { Delivery } from "./delivery.js";

/** A commit that has passed its gates on top of `from`, and may have been pushed. */
export interface Offered {
  readonly from: string;
  readonly commit: string;
}

/** What the ledger knows of earlier tries from the same branch. */
export interface Past {
  readonly steps: readonly Draft<"shipped">[];
  readonly last?: Offered & Pick<Draft<"shipped">, "readings">;
  /** The commits that may be replaced on the remote, since we put them there. */
  readonly ours: readonly string[];
}

export function pastOf({ context, task, source, branch }: Delivery): Past {
  const steps: Draft<"shipped">[] = [];
  for (const event of context.ledger.stream())
    if (isNative(event) && event.kind === "shipped" && event.task === task && event.source === source)
      steps.push(event);
  const offers = steps.flatMap(({ step, result, from, commit, ...rest }) =>
    step === "gates" && result !== "fail" && from && commit ? { ...rest, from, commit } : [],
  );
  return { steps, last: offers.findLast((each) => each.branch === branch), ours: offers.map(({ commit }) => commit) };
}

/** The pull request of ours whose end is not on record. One whose opening a crash kept off it is known by its head. */
export async function unsettledPull(delivery: Delivery, { steps, ours }: Past): Promise<Pull | undefined> {
  if (ours.length === 0) return undefined;
  const { project, source, branch } = delivery;
  const closed = new Set(steps.flatMap(({ step, pr }) => (step === "closed" ? pr : [])));
  const pr = steps.findLast((each) => each.pr !== undefined && each.branch === branch && !closed.has(each.pr))?.pr;
  if (pr !== undefined) return project.pulls.get(pr);
  const open = await project.pulls.findOpen({ source, branch });
  return open && ours.includes(open.head) ? open : undefined;
}

/** Whether the pull request has had this commit at its head, whatever a person has added since. */
export const hasCarried = ({ steps }: Past, pull: Pull, commit: string): boolean =>
  pull.head === commit || steps.some((each) => each.pr === pull.number && each.commit === commit);
