import { type Header, isParked, type Unit } from "@flywheel-factory/ledger";

const isSame = (one: readonly string[], other: readonly string[]) => one.join("\n") === other.join("\n");

/** Whether a unit that has stopped for its gates or its paths has other ones in this header, and so may pass as it is. */
export function mayBeMended(unit: Unit, header: Header): boolean {
  const { status, question, rework, brief, attempt } = unit;
  if (status !== "blocked" || isParked(unit) || question || !rework || !attempt?.scored) return false;
  const { Owns, Gates } = brief.header ?? unit.header;
  const hasChanged = { owns: !isSame(Owns, header.Owns), gate: !isSame(Gates, header.Gates) };
  const causes = rework.causes.filter((cause) => cause !== "unchanged");
  return causes.length > 0 && causes.every((cause) => (cause === "owns" || cause === "gate") && hasChanged[cause]);
}
