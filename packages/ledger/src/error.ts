import { type Remedy, WORDS } from "./remedy.js";

/** Why a ledger operation failed. */
export type LedgerErrorCode =
  | "ledger-missing"
  | "ledger-broken"
  | "ledger-format"
  | "ledger-write"
  | "ledger-foreign"
  | "ledger-diverged"
  | "bad-event"
  | "usage"
  | "refused";

interface Details {
  /** The first line of the file that is wrong. */
  readonly line?: number;
  /** The rule that refused an event. */
  readonly rule?: string;
  /** The `fix` as data. */
  readonly remedy?: Remedy;
  readonly cause?: unknown;
}

/** Carries a `code` for programs and a `fix` for people. */
export class LedgerError extends Error {
  override readonly name = "LedgerError";
  readonly line?: number;
  readonly rule?: string;
  readonly remedy?: Remedy;

  constructor(
    readonly code: LedgerErrorCode,
    message: string,
    readonly fix: string,
    details: Details = {},
  ) {
    super(message, { cause: details.cause });
    this.line = details.line;
    this.rule = details.rule;
    this.remedy = details.remedy;
  }
}

/** An error about the whole ledger, whose fix is a remedy. */
export const ledgerTrouble = (code: LedgerErrorCode, message: string, kind: Remedy["kind"], details?: Details) =>
  new LedgerError(code, message, WORDS[kind], { ...details, remedy: { kind, task: "" } });
