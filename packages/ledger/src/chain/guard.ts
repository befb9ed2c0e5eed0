import { statSync, writeSync } from "node:fs";
import { orNothing } from "@flywheel-factory/text";
import { readBytes } from "./lines.js";
import { underLock } from "./lock.js";
import { lastPosition, readBatches } from "./read.js";

const WIDTH = 80;

function stampOf(path: string): string {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.ctimeNs}`.padEnd(WIDTH);
}

/**
 * Runs `work` under the chain's lock, on a file known to be whole. A writer looks only at the tail, so each leaves
 * the file's size and change time in the lock file. If they differ when the next one comes,
 * something else has touched the file, and all of it is checked first, outside the lock.
 */
export async function guarded<T>(path: string, work: () => T): Promise<T> {
  for (let checked: string | undefined; ; ) {
    const outcome = await underLock(`${path}.lock`, (lock) => {
      const found = stampOf(path);
      if (found !== checked && found !== readBytes(lock, 0, WIDTH).toString()) return { found };
      const done = work();
      // The write has succeeded. Without a stamp the next writer only checks more.
      orNothing(() => writeSync(lock, stampOf(path), 0));
      return { done };
    });
    if ("done" in outcome) return outcome.done as T;
    lastPosition(readBatches(path));
    checked = outcome.found;
  }
}
