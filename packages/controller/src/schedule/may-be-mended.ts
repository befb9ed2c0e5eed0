import { type Header, isParked, type Unit } from "@flywheel-factory/ledger";

const isSame = (one: readonly string[], other: readonly string[]) => one.join("\n") === other.join("\n");

/** What a unit has stopped for, if that is only its gates or its paths. Other ones in its brief may let it pass as it is. */
export function mendableParts(unit: Unit): ("owns" | "gate")[] {
  const { status, question, rework, attempt } = unit;
  if (status !== "blocked" || isParked(unit) || question || !rework || !attempt?.scored) return [];
  const causes = rework.causes.filter((cause) => cause !== "unchanged");
  return causes.every((cause) => cause === "owns" || cause === "gate") ? causes : [];
}

/** Whether this header changes each of the unit's mendable parts. */
export function mayBeMended(unit: Unit, header: Header): boolean {
  const { Owns, Gates } = unit.brief.header ?? unit.header;
  const hasChanged = { owns: !isSame(Owns, header.Owns), gate: !isSame(Gates, header.Gates) };
  const parts = mendableParts(unit);
  return parts.length > 0 && parts.every((part) => hasChanged[part]);
}
