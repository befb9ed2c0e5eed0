import { type Draft, rules, type Unit } from "@flywheel-factory/ledger";
import { FactoryError } from "../../basics/error.js";
import type { Context } from "../../run/context.js";
import { auditsFirstArticles } from "../../schedule/audit-policy.js";

/**
 * What the ledger's door would have against a landing of the unit now, whatever its gates give. The door sees only the
 * announcement, and a pull request can stay open long after that.
 */
export function holdOn({ config, ledger }: Context, unit: Unit) {
  const { audits } = ledger.floor();
  const unbuilt = { branch: "", from: "", commit: "", tree: "", gates: [] };
  const first_article = auditsFirstArticles(config) || undefined;
  const event: Draft = { task: unit.id, kind: "landing", ...unbuilt, first_article };
  for (const rule of rules) {
    const violation = rule.id !== "T3" && rule.kinds.includes("landing") && rule.check({ unit, event, audits });
    if (violation) return { rule: rule.name ?? rule.id, reason: violation.problem, fix: violation.fix };
  }
  return undefined;
}

export function requireUnheld(context: Context, unit: Unit): void {
  const hold = holdOn(context, unit);
  if (hold) throw new FactoryError("refused", hold.reason, hold.fix, hold.rule);
}
