import type { Check, Description, MergeMethod } from "@flywheel-factory/forge";
import type { Draft } from "@flywheel-factory/ledger";
import type { Shipment } from "./options.js";
import type { Offered, Past } from "./past.js";
import type { Reviewers } from "./review/reviewers.js";

/** A measured commit, and what the pull request and its merge are to say. */
export interface Prepared extends Offered, Description {
  /** The body of the merge's commit. */
  readonly message: string;
}

/** The pull request is merged as `commit`. */
export interface Merged {
  readonly pr: number;
  readonly commit: string;
  readonly offer: Offered;
  /** The last steps, to be recorded in one batch with whatever else the merge means. */
  readonly steps: readonly Draft[];
  /** Why the local branch has not followed the remote's. */
  readonly behind?: { readonly reason: string; readonly fix: string };
}

/** What differs between shipping a unit and shipping a branch. */
export interface Shippable {
  /** The command that carries on. */
  readonly again: string;
  /** The first that the repository allows is used. */
  readonly methods: readonly MergeMethod[];
  /** Whether the remote's `source` is flywheel's own, to be deleted after the merge. */
  readonly ownsSource: boolean;
  /** The offer whose merge would land it. */
  standing(past: Past): Offered | undefined;
  /** Builds a commit on `from` and measures it, or ends the shipment. It records the `commit` and `gates` steps. */
  prepare(from: string, past: Past): Promise<Prepared | Shipment>;
  /** The events that take the standing offer back. */
  withdrawal(reason: string): Draft[];
  /** What else it means that a person has closed the pull request. */
  declined?(reason: string): Draft[];
  /** Only a unit has a worker that could act on a review, and a drive that would come back to it. */
  readonly reviewers?: Reviewers;
  failed(offer: Offered, pr: number, checks: readonly Check[]): Promise<Shipment>;
  merged(merged: Merged): Promise<Shipment>;
}
