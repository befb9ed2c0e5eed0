import type { Repository } from "@flywheel-factory/workcell";
import { applyChange, type CandidateRequest } from "./candidate.js";
import { commitsAsUser } from "./user-commits.js";

/** A change that waits to go on a branch. */
export interface Change extends Omit<CandidateRequest, "tip"> {
  readonly id: string;
  /** The changes that must be under it. One that is not among those given is taken to be on the branch. */
  readonly needs?: readonly string[];
}

/** A change in its place. One that changes nothing there has the commit that is under it. */
export interface Layer<C extends Change> {
  readonly change: C;
  readonly parent: string;
  readonly commit: string;
}

/** Changes on top of each other, one commit each. A change that is in neither list waits for one that conflicts. */
export interface Stack<C extends Change> {
  readonly layers: readonly Layer<C>[];
  /** Each with what it conflicts with: the tip, or a layer that may yet fail. */
  readonly conflicts: readonly (Layer<C> & { readonly paths: readonly string[] })[];
}

/** The changes in their own order, but each after those that it needs. */
export function inNeedsOrder<C extends Pick<Change, "id" | "needs">>(changes: readonly C[]): C[] {
  const unplaced = new Map(changes.map((change) => [change.id, change]));
  const ordered: C[] = [];
  const place = (id: string): void => {
    const change = unplaced.get(id);
    if (!change || !unplaced.delete(id)) return;
    change.needs?.forEach(place);
    ordered.push(change);
  };
  for (const { id } of changes) place(id);
  return ordered;
}

/** Stacks changes on a tip in needs order. It moves no ref. */
export async function buildStack<C extends Change>(
  repo: Repository,
  tip: string,
  changes: readonly C[],
): Promise<Stack<C>> {
  const layers: Layer<C>[] = [];
  const conflicts: Stack<C>["conflicts"][number][] = [];
  const leftOut = new Set<string>();
  const commitAsUser = commitsAsUser(repo);
  for (const change of inNeedsOrder(changes)) {
    const parent = layers.at(-1)?.commit ?? tip;
    const isCutOff = change.needs?.some((need) => leftOut.has(need));
    const candidate = isCutOff ? undefined : await applyChange(repo, { ...change, tip: parent }, commitAsUser);
    if (!candidate || candidate.kind === "conflict") leftOut.add(change.id);
    if (candidate?.kind === "conflict") conflicts.push({ change, parent, ...candidate });
    else if (candidate) layers.push({ change, parent, commit: candidate.kind === "empty" ? parent : candidate.commit });
  }
  return { layers, conflicts };
}
