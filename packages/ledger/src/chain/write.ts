import { closeSync, fdatasyncSync, fstatSync, ftruncateSync, writeFileSync, writeSync } from "node:fs";
import { LedgerError } from "../error.js";
import { readBytes } from "./lines.js";
import { hashLine, type Link, linkBatch, type Position } from "./link.js";
import { findHead, openExisting, withFile } from "./read.js";

/** The remains of a write that a crash cut short, now kept in a file of their own. */
export interface Torn {
  readonly path: string;
  readonly bytes: number;
  readonly sha256: string;
}

/** Makes a batch. It runs under the lock, with the head that the batch will follow, and may throw to refuse. */
export type Build<T> = (head: Position) => readonly T[];

export interface WriteOptions<T> {
  readonly now: () => Date;
  readonly recordTorn?: (torn: Torn) => T;
}

/**
 * Appends each build as a batch of its own. The caller holds the lock, and syncs. A build that throws fails
 * alone; a failed write fails them all, and leaves the file as it was.
 */
export function writeBatches<T extends object>(
  path: string,
  builds: readonly Build<T>[],
  { now, recordTorn }: WriteOptions<T>,
): PromiseSettledResult<(T & Link)[]>[] {
  const fd = openExisting(path, "r+");
  try {
    const size = fstatSync(fd).size;
    const start = findHead(path, fd, size);
    let head = start;
    let torn = size > start.offset ? readBytes(fd, start.offset, size) : undefined;

    const link = (build: Build<T>) => {
      const payloads = build(head);
      // Nothing is set aside for a write that is refused or empty.
      const notice = torn && recordTorn && payloads.length > 0 ? [recordTorn(describe(path, start, torn))] : [];
      const batch = linkBatch([...notice, ...payloads], head, now().toISOString());
      return { ...batch, records: batch.records.slice(notice.length) };
    };

    try {
      return builds.map((build): PromiseSettledResult<(T & Link)[]> => {
        let batch: ReturnType<typeof link>;
        try {
          batch = link(build);
        } catch (reason) {
          return { status: "rejected", reason };
        }
        if (torn && batch.bytes.length > 0) {
          writeFileSync(describe(path, start, torn).path, torn, { flush: true });
          ftruncateSync(fd, start.offset);
          torn = undefined;
        }
        for (let done = 0; done < batch.bytes.length; ) {
          done += writeSync(fd, batch.bytes, done, batch.bytes.length - done, head.offset + done);
        }
        head = batch.end;
        return { status: "fulfilled", value: batch.records };
      });
    } catch (cause) {
      if (!torn) ftruncateSync(fd, start.offset);
      throw writeFailed(path, cause as NodeJS.ErrnoException);
    }
  } finally {
    closeSync(fd);
  }
}

/**
 * Makes all that has been written durable. It needs no lock: a sync covers every byte before it, whoever wrote them,
 * and the disk serves the syncs of several processes with one flush.
 */
export function sync(path: string): void {
  try {
    withFile(path, fdatasyncSync);
  } catch (cause) {
    const message = `${path} was written, but may not survive a power cut: ${(cause as Error).message}`;
    throw new LedgerError("ledger-write", message, "check the disk, and see what was recorded before you try again", {
      cause,
    });
  }
}

function describe(path: string, after: Position, bytes: Buffer): Torn {
  const sha256 = hashLine(bytes);
  return { path: `${path}.torn-${after.seq + 1}-${sha256.slice(0, 8)}`, bytes: bytes.length, sha256 };
}

function writeFailed(path: string, cause: NodeJS.ErrnoException): LedgerError {
  const full = cause.code === "ENOSPC" || cause.code === "EDQUOT" || cause.code === "EFBIG";
  const why = full ? "the disk is full" : cause.message;
  const fix = `${full ? "free some space" : "check the disk"}, then run the same command again`;
  return new LedgerError("ledger-write", `could not append to ${path}, which is unchanged: ${why}`, fix, { cause });
}
