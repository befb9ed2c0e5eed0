import { remember } from "./remember.js";
import type { Scene, UnitRow } from "./scene.js";

const rowsOf = remember((units: readonly UnitRow[]) => new Map(units.map((row) => [row.unit.id, row])));

/** A unit's row, even if the scene has not read that far. */
export function rowOf({ units, floor }: Scene, task: string): UnitRow | undefined {
  const unit = floor.unit(task);
  return unit && (rowsOf(units).get(task) ?? { unit });
}
