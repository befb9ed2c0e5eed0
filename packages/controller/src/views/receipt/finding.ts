import type { VerifyItem } from "@flywheel-factory/ledger";

/** One check of a receipt. */
export interface ReceiptItem extends VerifyItem {
  readonly fix?: string;
}

/** Makes the items about one unit. */
export function findingsFor(task: string) {
  const maker =
    (pass: boolean, inconclusive: boolean) =>
    (rule: string, reason: string, fix?: string): ReceiptItem => ({ task, rule, pass, inconclusive, reason, fix });
  return { holds: maker(true, false), fails: maker(false, false), unknown: maker(false, true) };
}

export const isFailure = ({ pass, inconclusive }: ReceiptItem): boolean => !pass && !inconclusive;
