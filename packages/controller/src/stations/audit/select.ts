import { passedCommit, type Unit } from "@flywheel-factory/ledger";
import { auditOfMaker, isSameMaker } from "@flywheel-factory/ledger/internal";
import { FactoryError } from "../../basics/error.js";
import { type Context, requireUnit } from "../../run/context.js";
import { isUnaudited } from "../../schedule/audit.js";
import { isSampled, sampleRate } from "../../schedule/audit-sample.js";
import { hasSnapshot } from "./audit-unit.js";

/** Which units to audit: one, a seeded sample, each unproven model's earliest, or all that have had no audit. */
export type AuditScope =
  { readonly task: string } | { readonly sample: number; readonly seed?: string | number } | "first-article" | "wave";

/** The units in a scope. A sample has the rate in force, and its seed. */
export interface AuditSelection {
  readonly selected: readonly string[];
  readonly rate?: number;
  readonly seed?: string | number;
}

/** The earliest first. A landed unit whose snapshot has been dropped can no longer be audited. */
async function candidates(context: Context, isWanted: (unit: Unit) => boolean): Promise<Unit[]> {
  const found: Unit[] = [];
  for (const unit of [...context.ledger.floor().units()]) {
    const commit = passedCommit(unit);
    if (commit && isUnaudited(unit) && isWanted(unit) && (await hasSnapshot(context, commit))) found.push(unit);
  }
  return found.sort((a, b) => a.order.planned - b.order.planned);
}

const idsOf = (units: readonly Unit[]) => units.map(({ id }) => id);

export async function selectAudits(context: Context, scope: AuditScope): Promise<AuditSelection> {
  const { audits } = context.ledger.floor();
  if (scope === "wave") return { selected: idsOf(await candidates(context, () => true)) };
  if (scope === "first-article") {
    const firsts: Unit[] = [];
    for (const unit of await candidates(context, ({ attempt }) => !auditOfMaker(audits, attempt)?.proven)) {
      const { attempt } = unit;
      if (attempt && !firsts.some((first) => isSameMaker(attempt, first.attempt))) firsts.push(unit);
    }
    return { selected: idsOf(firsts) };
  }
  if ("task" in scope) return { selected: [requireUnit(context, scope.task).id] };
  const { sample, seed = context.config.audit.seed } = scope;
  if (!(sample >= 0 && sample <= 1))
    throw new FactoryError(
      "usage",
      "the sample rate must be a number from 0 to 1",
      "for one unit in five: --sample 0.2",
    );
  const rate = sampleRate(sample, audits);
  return { selected: idsOf(await candidates(context, ({ id }) => isSampled(id, seed, rate))), rate, seed };
}
