import type { Draft } from "@flywheel-factory/ledger";
import { nonconformanceOf } from "@flywheel-factory/ledger/internal";
import { FactoryError, type Trouble, troubleOf } from "../../basics/error.js";
import type { Signature } from "../../record/signature.js";
import { atStation } from "../../run/at-station.js";
import type { Context } from "../../run/context.js";
import { stamp } from "../../run/gates/readings.js";
import { type AuditOptions, auditUnit } from "./audit-unit.js";
import { type AuditScope, type AuditSelection, selectAudits } from "./select.js";

/** What became of each unit in a scope. */
export interface AuditResult extends AuditSelection {
  readonly audits: readonly Draft<"audited">[];
  /** Those that could not be audited now. They have no verdict. */
  readonly skipped: readonly ({ readonly task: string } & Trouble)[];
}

/** Audits each unit in the scope. One that cannot be audited does not keep the others from it. */
export async function audit(context: Context, scope: AuditScope, options: AuditOptions = {}): Promise<AuditResult> {
  if (!options.session && !context.config.staffing.auditor) {
    const fix = "add --session YOUR-NAME, or set staffing.auditor";
    throw new FactoryError("usage", "an audit must be signed, and no auditor is staffed", fix);
  }
  const selection = await selectAudits(context, scope);
  const audits: Draft<"audited">[] = [];
  const skipped: AuditResult["skipped"][number][] = [];
  for (const task of selection.selected) {
    try {
      audits.push(await atStation(context, task, (unit) => auditUnit(context, unit, options)));
    } catch (error) {
      if (options.signal?.aborted || (typeof scope === "object" && "task" in scope)) throw error;
      skipped.push({ task, ...troubleOf(error) });
    }
  }
  return { ...selection, audits, skipped };
}

/** A person's word on a nonconformance. If it is upheld, a unit that has yet to land goes back with the findings. */
export function settleAudit(
  context: Context,
  task: string,
  { verdict, session = "lead", note }: Signature & Pick<Draft<"audit_settled">, "verdict">,
): Promise<Draft<"audit_settled">> {
  return atStation(context, task, async (unit) => {
    const settled = { task, kind: "audit_settled", verdict, session, note } as const;
    const events: Draft[] = [settled];
    if (verdict === "upheld" && unit.pass) {
      const { findings = [] } = nonconformanceOf(context.ledger.floor().audits, unit) ?? {};
      const why = [`its audit found: ${findings.join("; ")}`, note].filter(Boolean).join("; ");
      const signed = { persona: "lead", session, note: why };
      events.push({ kind: "inspected", ...stamp(unit, unit.pass), ...signed, verdict: "rework", causes: ["rejected"] });
    }
    await context.record(events);
    return settled;
  });
}
