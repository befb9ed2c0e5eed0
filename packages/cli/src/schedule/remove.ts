import { rmSync } from "node:fs";
import { requireOutside } from "@flywheel-factory/controller";
import { withLock } from "@flywheel-factory/workcell";
import type { Place } from "./place.js";

/** Takes the factory's entry out of the scheduler, and says whether it had one. */
export function removeSchedule({ name, scheduler, layout, folder, lock }: Place): Promise<boolean> {
  requireOutside({ layout, env: process.env });
  return withLock(lock, async () => {
    const removed = await scheduler.drop(name);
    rmSync(folder, { recursive: true, force: true });
    return removed;
  });
}
