import { plain } from "../text.js";
import { alarmsOf } from "./alarms.js";
import { factoryStateOf } from "./condition.js";
import type { Scene } from "./scene.js";
import { fixOf, stageOf, stateOf, whyOf, workdirOf } from "./standing.js";

/** A script may print it raw, so it is as safe as on the screen. */
const printable = (text: string | undefined) => (text === undefined ? null : plain(text));

/** The floor as data: what `factory --json` prints. Every key is always there. */
export function snapshotOf(scene: Scene) {
  const { root, frozen, paused, unplanned, now, floor } = scene;
  return {
    root,
    state: factoryStateOf(scene),
    frozen: frozen ? { reason: plain(frozen.reason), fix: printable(frozen.fix) } : null,
    paused: paused.map(({ account, model, until, reason }) => ({
      account: plain(account),
      model: printable(model),
      until,
      reason: plain(reason),
    })),
    unplanned: unplanned.map(plain),
    units: scene.units.map((row) => {
      const { id, status, attempt, base = null, updatedAt } = row.unit;
      return {
        id,
        status,
        stage: stageOf(row.unit),
        state: stateOf(row, now),
        attempt: attempt?.id ?? null,
        model: printable(attempt?.model),
        workdir: printable(workdirOf(row.unit)),
        base,
        why: plain(whyOf(row, now)),
        fix: printable(fixOf(row)),
        updated_at: updatedAt,
      };
    }),
    andon: alarmsOf(scene).map(({ task, severity, signal, since = null, what, next }) => ({
      task,
      severity,
      signal,
      since,
      what: plain(what),
      next: printable(next),
    })),
    spend: floor.totals.spend,
  };
}
