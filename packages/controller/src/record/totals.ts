import type { Floor, Spend, Status } from "@flywheel-factory/ledger";

/** How many units have each status. A status that no unit has is left out. */
export type Counts = Readonly<Partial<Record<Status, number>>>;

export function countsOf({ open, totals: { landed, withdrawn } }: Floor): Counts {
  const counts: Partial<Record<Status, number>> = {};
  for (const { status } of open.values()) counts[status] = (counts[status] ?? 0) + 1;
  return { ...counts, ...(landed > 0 && { landed }), ...(withdrawn > 0 && { withdrawn }) };
}

/** What has been spent since the factory's total was `before`. */
export const spentSince = ({ totals: { spend } }: Floor, before: Spend): Spend => ({
  cost: spend.cost - before.cost,
  unpriced: spend.unpriced - before.unpriced,
});
