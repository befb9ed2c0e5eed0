import type { Bill } from "@flywheel-factory/controller";
import { plural, showSpend } from "@flywheel-factory/tui";

export const showCost = ({ cost, unpriced }: Pick<Bill, "cost" | "unpriced">): string =>
  showSpend({ cost: cost ?? 0, unpriced });

/** A bill in one line. */
export function billLine(bill: Bill): string {
  if (bill.runs === 0) return "cost: no agent has run to an end yet";
  const counts = Object.entries(bill.tokens ?? {}).map(([name, count]) => `${name}=${count}`);
  return `cost: ${showCost(bill)} in ${plural(bill.runs, "run")}; tokens: ${counts.join(" ") || "unknown"}`;
}
