/** Each way forward that the ledger can offer, in plain words. */
export const WORDS = {
  plan: "plan it first",
  "plan-here": "plan it in this ledger",
  replan: "to start it over, plan it again",
  "replan-or-withdraw": "plan it again, or withdraw it",
  amend: "record the amended brief",
  "approve-brief": "read the brief, then approve it",
  dispatch: "dispatch its next attempt",
  "carry-on": "let the factory carry on",
  wait: "wait for the attempt to end",
  retry: "retry it first",
  steer: "steer it instead",
  take: "take it first",
  "hand-back": "hand it back first",
  measure: "measure it",
  review: "have it reviewed",
  "see-findings": "look at its findings",
  "review-or-dismiss": "have it reviewed once it is fixed, or dismiss the finding",
  inspect: "record the verdict as an inspector",
  pass: "have an inspector pass it",
  except: "have a worker build it, or record an exception that says why not",
  approve: "approve it first",
  decide: "approve it, or reject it",
  audit: "audit it again",
  "first-audit": "have it audited",
  "settle-audit": "uphold the audit, or dismiss it with a reason",
  "add-note": "add a note that says why",
  land: "take it through its landing",
  ship: "finish shipping it",
  "see-unit": "look at its events",
  "see-floor": "look at the floor",
  create: "move it away, and create a ledger",
  convert: "convert it first",
  restore: "restore the file from a copy",
  rebuild: "keep this file, and restore it from a copy",
} as const;

/** A way forward as data, for a program that has its own words or commands for it. */
export interface Remedy {
  readonly kind: keyof typeof WORDS;
  /** The unit to act on, or "" for the whole ledger. */
  readonly task: string;
  /** The review finding to act on. */
  readonly finding?: string;
}
