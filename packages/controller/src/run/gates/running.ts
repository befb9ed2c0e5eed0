import { ftruncateSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { Gate } from "@flywheel-factory/gauges";
import { orNothing } from "@flywheel-factory/text";
import { isLocked, type Lock, tryLock } from "@flywheel-factory/workcell";
import { namesIn } from "../../basics/names-in.js";
import { readJson } from "../../basics/read-json.js";
import type { Context } from "../context.js";

// The ledger learns of a gate when it ends. Until then a file names it, which counts only while it is locked, so a
// crash leaves nothing untrue behind.

type Place = Pick<Context, "layout">;

interface Notice {
  readonly tasks: readonly string[];
  readonly command: string;
}

const folderOf = ({ layout }: Place) => layout.lock("running-gates");

/** Shows that a gate is running for these units, until the lock is released. */
export function showRunning(place: Place, tasks: readonly string[], { command }: Gate): Lock {
  for (let number = 1; ; number++) {
    const lock = tryLock(join(folderOf(place), String(number)));
    if (!lock) continue;
    // A full disk must not fail a gate for the sake of a view.
    orNothing(() => {
      ftruncateSync(lock.fd);
      writeSync(lock.fd, JSON.stringify({ tasks, command } satisfies Notice));
    });
    return lock;
  }
}

/** The commands of the gates that are running for a unit, in any process on this machine. */
export function runningGates(place: Place, task: string): string[] {
  const folder = folderOf(place);
  return namesIn(folder).flatMap((name) => {
    const notice = readJson<Notice>(join(folder, name));
    return notice?.tasks.includes(task) && isLocked(join(folder, name)) ? notice.command : [];
  });
}
