import { type Draft, LedgerError, type Unit } from "@flywheel-factory/ledger";
import { judge } from "@flywheel-factory/ledger/internal";
import { fixOf } from "../../record/open-ledger.js";
import type { Context } from "../../run/context.js";
import { auditsFirstArticles } from "../../schedule/audit-policy.js";

/**
 * What the ledger's door would have against a landing of the unit now, whatever its gates give. The door sees only the
 * announcement, and a pull request can stay open long after that.
 */
export function holdOn({ config, ledger }: Context, unit: Unit) {
  const unbuilt = { branch: "", from: "", commit: "", tree: "", gates: [] };
  const first_article = auditsFirstArticles(config) || undefined;
  const event: Draft = { task: unit.id, kind: "landing", ...unbuilt, first_article };
  const found = judge(unit, event, [], ledger.floor().audits).find(({ rule }) => rule !== "T3");
  return found && { rule: found.name ?? found.rule, reason: found.problem, fix: fixOf(found) };
}

export function requireUnheld(context: Context, unit: Unit): void {
  const hold = holdOn(context, unit);
  if (hold) throw new LedgerError("refused", hold.reason, hold.fix, { rule: hold.rule });
}
