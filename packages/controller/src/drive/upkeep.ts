import { reclaimCells } from "../operator/gc.js";
import { lowDisk } from "../run/cells/disk.js";
import type { Context } from "../run/context.js";
import { autoFreeze } from "../schedule/limits/freeze.js";

/** How often the disk is looked at for room to win back, and how often idle cells are deleted while it is low. */
const LOOK_MS = 1000;
const RECLAIM_MS = 60_000;

/** Gives what a drive does for the factory itself on each turn: it wins back disk space, and freezes or thaws. */
export function upkeepOf(context: Context): () => Promise<void> {
  let diskDue = 0;
  return async () => {
    if (performance.now() >= diskDue) {
      const isLow = !!lowDisk(context);
      if (isLow) await reclaimCells(context);
      diskDue = performance.now() + (isLow ? RECLAIM_MS : LOOK_MS);
    }
    if (autoFreeze(context.ledger.floor(), context.config, context.now()).length > 0)
      await context.record((floor) => autoFreeze(floor, context.config, context.now()));
  };
}
