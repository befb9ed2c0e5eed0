import type { Unit } from "@flywheel-factory/ledger";
import { refused } from "../../basics/error.js";
import { fixFor } from "../../record/open-ledger.js";

/** Where to land. */
export interface MergeOptions {
  /** The target branch, made if it is missing. By default `integration.branch`, or else the default branch. */
  readonly onto?: string;
  readonly note?: string;
  readonly signal?: AbortSignal;
}

/** How a landing ended. */
export interface Landing {
  readonly task: string;
  /** `waiting`: for a need, a file of the user's, or `cause`. `sent-back`: it conflicts with the tip, or fails on it. */
  readonly result: "landed" | "waiting" | "sent-back";
  readonly commit?: string;
  readonly reason?: string;
  readonly fix?: string;
  /** It waits because the tip is red, or because this machine cannot measure it. */
  readonly cause?: "base" | "environment";
  /** The ref that keeps edits made in the unit's cell after it passed. */
  readonly leftovers?: string;
}

/** Told of each of several units, as its landing ends. */
export type Tell = (task: string, outcome: { landing: Landing } | { error: unknown }) => void;

/** Why a passed unit is not landing now. */
export type Delay = Pick<Landing, "fix" | "cause"> & { readonly reason: string };

export function notPassed({ id, status }: Unit) {
  const toPass = `flywheel validate ${id}, then flywheel inspect ${id} --verdict pass --session YOUR-NAME`;
  const fix = status === "withdrawn" ? fixFor({ kind: "replan", task: id }) : toPass;
  return refused("T5", `${id} has no passing inspection: it is ${status}`, fix);
}
