import type { Floor } from "@flywheel-factory/ledger";
import type { World } from "../schedule/actions.js";
import { lowDisk } from "./cells/disk.js";
import type { Context } from "./context.js";
import { isQuietTime } from "./gates/turns.js";
import { isLeased } from "./lease.js";

/** Adds to what a drive knows of its own work the leases that other processes hold. */
export function observe(context: Context, floor: Floor, own: Partial<World> = {}): World {
  const busy = new Map(own.busy);
  for (const { id, attempt } of floor.open.values()) {
    // Units that never ran are not probed: there may be thousands, and dispatch meets their lease anyway.
    if (attempt && !busy.has(id) && isLeased(context, id)) busy.set(id, undefined);
  }
  return { held: new Map(), quiet: isQuietTime(context), lowDisk: lowDisk(context), ...own, busy };
}
