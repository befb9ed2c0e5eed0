import { hash } from "node:crypto";
import { basename, join } from "node:path";
import { layoutOf, stateHome } from "@flywheel-factory/controller";
import { cron } from "./cron.js";
import { launchd } from "./launchd.js";

const SCHEDULERS = { cron, launchd };

/** A factory's schedule: its name, and its files, which are outside the repository so that `git clean` spares them. */
export function placeOf(root: string, kind: keyof typeof SCHEDULERS) {
  const folderName = basename(root).replace(/[^\w-]+/g, "-");
  const name = `flywheel-${folderName.slice(0, 60)}-${hash("sha256", root).slice(0, 8)}`;
  const home = join(stateHome(process.env), "schedule");
  const folder = join(home, kind, name);
  const layout = layoutOf(root);
  return {
    name,
    layout,
    folder,
    scheduler: SCHEDULERS[kind],
    /** Shared by all factories, since they share a crontab. */
    lock: join(home, "lock"),
    script: join(folder, "wake.sh"),
    settings: join(folder, "settings.json"),
    lastExit: join(folder, "last-exit"),
    log: join(layout.home, "schedule.log"),
  };
}

export type Place = ReturnType<typeof placeOf>;
