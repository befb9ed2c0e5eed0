import type { Entry } from "@flywheel-factory/ledger";
import type { Account, Summary } from "./account.js";

export const RECEIPT_FORMAT = 1;
export const MAX_RECEIPT_BYTES = 64 * 1024 * 1024;

/** Every receipt is compared with these words, so to change them is to change the format. */
export const DOES_NOT_PROVE: readonly string[] = [
  "that the gates test the right thing, or that the change is correct or safe",
  "that the gates ever ran: whoever can write the ledger's ref can write a whole ledger, and only a rerun measures",
  "who gave a verdict: a session is a name that was typed, and nothing is signed",
  "that the commit is still on its branch, or that nothing was recorded after the ledger's ref was last fetched",
];

/** What a colleague needs to trust one commit. */
export interface Receipt {
  /** The version of this format. */
  readonly flywheel_receipt: number;
  readonly task: string;
  /** The id on the ledger's first line. */
  readonly ledger: string;
  readonly landing: Summary;
  readonly does_not_prove: readonly string[];
  readonly brief: { readonly sha256: string; readonly text: string };
  /** Every line about the unit. `seq` and `prev` are its place in the chain. */
  readonly lines: readonly Entry[];
}

export const receiptOf = (ledger: string, account: Account, text: string, lines: readonly Entry[]): Receipt => ({
  flywheel_receipt: RECEIPT_FORMAT,
  task: account.task,
  ledger,
  landing: account.summary,
  does_not_prove: DOES_NOT_PROVE,
  brief: { sha256: account.brief.sha256, text },
  lines,
});
