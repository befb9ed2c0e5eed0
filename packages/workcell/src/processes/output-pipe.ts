import { execFileSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { WorkcellError } from "../error.js";
import { readFifo } from "./read-fifo.js";

/** A pipe for a process tree's output. */
export interface OutputPipe {
  /** The end to hand to the tree. */
  readonly fd: number;
  /** Gives up our copy of that end, and returns all that the tree writes. */
  read(treeGone: Promise<unknown>): Readable;
  /** For a tree that never started. */
  close(): void;
}

/**
 * Makes a real pipe. On Linux `> /dev/stderr` opens the descriptor's target anew, which truncates a file, and fails
 * on the sockets that Node calls pipes.
 */
export function openOutputPipe(): OutputPipe {
  const { reader, fd } = nextFifo();
  return {
    fd,
    read(treeGone) {
      closeSync(fd);
      return readFifo(reader, treeGone);
    },
    close: () => [reader, fd].forEach(closeSync),
  };
}

/** Node cannot make a pipe, and starting `mkfifo` blocks, so it makes several at once, and more each time. */
const BATCH = { first: 4, largest: 64 };
let batch = BATCH.first;

interface Fifo {
  readonly reader: number;
  readonly fd: number;
}

/** Open, unused, and with no name left on disk. */
const spares: Fifo[] = [];

function nextFifo(): Fifo {
  if (spares.length === 0) makeSpares();
  return spares.pop() as Fifo;
}

function makeSpares(): void {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "flywheel-"));
    const paths = Array.from({ length: batch }, (_, index) => `${folder}/${index}`);
    execFileSync("mkfifo", paths, { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, stdio: "pipe" });
    for (const path of paths) {
      spares.push({ reader: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), fd: openSync(path, "w") });
    }
    batch = Math.min(batch * 2, BATCH.largest);
  } catch (error) {
    const fix = "set TMPDIR to a folder that you can write to";
    throw new WorkcellError("cell", `cannot make a pipe in ${tmpdir()}: ${(error as Error).message}`, fix);
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}
