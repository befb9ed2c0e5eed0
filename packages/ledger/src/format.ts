import { LedgerError, ledgerTrouble } from "./error.js";
import type { Entry } from "./events/types.js";
import { isGoLedger } from "./import/writer.js";

/** The version of the ledger's format that this package writes. */
export const FORMAT = 1;

export function checkFormat(path: string, first: Entry | undefined): void {
  if (first?.kind !== "opened" || typeof first.format !== "number") {
    throw ledgerTrouble("ledger-format", `${path} is not a flywheel ledger`, "create");
  }
  if (first.format > FORMAT) {
    const message = `${path} has format ${first.format}, and this version reads up to ${FORMAT}`;
    throw new LedgerError("ledger-format", message, "upgrade flywheel");
  }
}

/** Gives an error of the chain the remedy that a factory has for it. */
export function withRemedy(path: string, error: LedgerError): LedgerError {
  const { code, message, line } = error;
  if (code !== "ledger-broken" && code !== "ledger-missing") return error;
  if (isGoLedger(path)) return ledgerTrouble("ledger-foreign", `${path} was written by the Go flywheel`, "convert");
  return ledgerTrouble(code, message, code === "ledger-broken" ? "rebuild" : "restore", { line, cause: error });
}
