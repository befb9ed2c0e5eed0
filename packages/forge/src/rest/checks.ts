import type { Check } from "../contract.js";
import { lines } from "../words.js";

const STATES: Readonly<Record<string, Check["state"]>> = {
  pending: "pending",
  success: "passed",
  neutral: "passed",
  skipped: "skipped",
  failure: "failed",
  error: "failed",
  timed_out: "failed",
};

export const stateOf = (word: string): Check["state"] => STATES[word] ?? "void";

/** A commit's status, without its state, for which the two servers have different fields. */
export type Status = Record<"context" | "created_at", string> & Record<"description" | "target_url", string | null>;

export const statusCheck = ({ context, description, target_url, created_at }: Status, word: string): Check => ({
  name: context,
  state: stateOf(word),
  summary: lines(word, description, target_url),
  startedAt: created_at,
});
