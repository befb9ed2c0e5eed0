import { closeSync, readSync } from "node:fs";
import { Readable } from "node:stream";

/** The wait after an empty read doubles up to this. */
const LONGEST_WAIT_MS = 32;

const scratch = Buffer.allocUnsafe(64 * 1024);

/** Enough reads to empty the largest pipe. More could only come from a process that has escaped its tree. */
const LAST_READS = 16;

/** What a FIFO holds now, if anything. */
function take(fd: number): Buffer | undefined {
  try {
    const length = readSync(fd, scratch);
    return length > 0 ? Buffer.from(scratch.subarray(0, length)) : undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    return undefined;
  }
}

/**
 * All that a process tree writes to a FIFO, which must be open without blocking, and is closed when the tree has gone.
 * It looks for itself, and does not wait for the event loop's word. macOS gives that only once a write has returned, and
 * a write of more than the FIFO's 8 KiB does not return until some of it has been read.
 */
export function readFifo(fd: number, treeGone: Promise<unknown>): Readable {
  let isOpen = true;
  let timer: NodeJS.Timeout | undefined;

  function look(waitMs: number): void {
    const chunk = isOpen && take(fd);
    if (chunk) output.push(chunk);
    else if (isOpen) timer = setTimeout(look, waitMs, Math.min(2 * waitMs, LONGEST_WAIT_MS));
  }
  // Not at once, or a flood would keep the event loop from all else.
  const output = new Readable({ read: () => void setImmediate(look, 1) });

  void treeGone.then(() => {
    isOpen = false;
    clearTimeout(timer);
    for (let reads = 0; reads < LAST_READS; reads++) {
      const chunk = take(fd);
      if (!chunk) break;
      output.push(chunk);
    }
    closeSync(fd);
    output.push(null);
  });
  return output;
}
