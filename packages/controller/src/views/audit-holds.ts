import type { Floor, Unit } from "@flywheel-factory/ledger";
import { auditHold, makerHold, nonconformanceOf } from "@flywheel-factory/ledger/internal";

/** Why audits keep a unit that has passed from landing, if they do. */
export function heldByAudit({ audits }: Floor, unit: Unit) {
  const hold = unit.pass && !unit.landing ? auditHold(audits, unit) : undefined;
  return hold && { reason: hold.problem, fix: hold.fix };
}

/** The nonconformances that hold something. The unit that one was found in may have landed, or been withdrawn. */
export function unsettledAudits({ audits, open }: Floor) {
  const holds = [
    ...(audits?.makers ?? []).map((maker) => ({ task: maker.open?.task, hold: makerHold(audits, maker) })),
    ...[...open.values()].map((unit) => ({
      task: nonconformanceOf(audits, unit)?.task,
      hold: auditHold(audits, unit),
    })),
  ].flatMap(({ task, hold }) => (task && hold ? { task, reason: hold.problem, fix: hold.fix } : []));
  return holds.filter(({ task }, index) => holds.findIndex((hold) => hold.task === task) === index);
}
