import type { Floor, Spend } from "@flywheel-factory/ledger";

/** What has been spent since the factory's total was `before`. */
export const spentSince = ({ totals: { spend } }: Floor, before: Spend): Spend => ({
  cost: spend.cost - before.cost,
  unpriced: spend.unpriced - before.unpriced,
});
