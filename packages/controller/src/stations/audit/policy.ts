import type { Draft, Unit } from "@flywheel-factory/ledger";
import { firstArticleGap } from "@flywheel-factory/ledger/internal";
import type { Context } from "../../context.js";
import { refused } from "../../error.js";
import { auditsFirstArticles } from "../../views/audit-policy.js";

/** Has each landing say whether T7 is in force, whichever station records it, so that `verify` needs no config. */
export const withAuditPolicy = (context: Context, events: readonly Draft[]): Draft[] =>
  events.map((event) =>
    (event.kind === "landing" || event.kind === "landed") && auditsFirstArticles(context.config)
      ? { ...event, first_article: true }
      : event,
  );

/** Refuses before the gates run what the ledger's door would refuse after, together with the rest of the stack. */
export function requireFirstArticle({ config, ledger }: Context, unit: Unit): void {
  const gap = auditsFirstArticles(config) && !unit.landing && firstArticleGap(ledger.floor().audits, unit);
  if (gap) throw refused("T7", gap.problem, gap.fix);
}
