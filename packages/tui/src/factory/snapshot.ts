import type { Scene } from "./scene.js";
import { fixOf, stageOf, stateOf, whyOf } from "./standing.js";
import { alarmsOf } from "./views/andon.js";

/** The floor as data: what `factory --json` prints. */
export function snapshotOf(scene: Scene) {
  const { root, frozen, paused, now, floor } = scene;
  return {
    root,
    frozen,
    paused,
    units: scene.units.map((row) => {
      const { id, status, attempt, updatedAt } = row.unit;
      return {
        id,
        status,
        stage: stageOf(row.unit),
        state: stateOf(row, now),
        attempt: attempt?.id,
        model: attempt?.model,
        why: whyOf(row),
        fix: fixOf(row),
        updated_at: updatedAt,
      };
    }),
    andon: alarmsOf(scene),
    spend: floor.totals.spend,
  };
}
