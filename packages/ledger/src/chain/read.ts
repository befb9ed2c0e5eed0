import { closeSync, fstatSync, openSync } from "node:fs";
import { LedgerError } from "../error.js";
import { lastLine, linesFrom } from "./lines.js";
import { hashLine, type Link, MAX_RECORD_BYTES, type Position, parseLink, START } from "./link.js";

/** Records that were written together, and the place after them. */
export interface Batch<T> {
  readonly records: readonly (T & Link)[];
  readonly end: Position;
}

export function broken(path: string, line: number, problem: string, fix = "restore the file from a copy"): LedgerError {
  return new LedgerError("ledger-broken", `${path} line ${line}: ${problem}`, fix, { line });
}

export function openExisting(path: string, flags: string | number): number {
  try {
    return openSync(path, flags);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ENOENT") throw cause;
    throw new LedgerError("ledger-missing", `${path} is missing`, "restore the file from a copy", { cause });
  }
}

/** Whether the file still has, at `position`, the line that it had when the position was taken. */
export function holds(path: string, position: Position): boolean {
  return withFile(path, (fd) => holdsAt(fd, position));
}

export function withFile<T>(path: string, use: (fd: number) => T, flags: string | number = "r"): T {
  const fd = openExisting(path, flags);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

function holdsAt(fd: number, position: Position): boolean {
  if (position.seq === 0) return true;
  const last = lastLine(fd, position.offset);
  return !!last && last.start + last.line.length + 1 === position.offset && hashLine(last.line) === position.hash;
}

/** Each whole batch after `from`, with every link checked. A torn batch at the end counts as not written. */
export function* readBatches<T>(path: string, from: Position = START): Generator<Batch<T>> {
  const fd = openExisting(path, "r");
  try {
    if (!holdsAt(fd, from)) throw broken(path, from.seq, "this line, or one before it, changed after it was read");
    let { seq, offset, hash } = from;
    let records: (T & Link)[] = [];
    for (const line of linesFrom(fd, offset)) {
      seq += 1;
      if (line.length > MAX_RECORD_BYTES) throw broken(path, seq, "is over the limit of 16 MiB");
      const record = parseLink(line);
      if (!record) throw broken(path, seq, "is not a record");
      if (record.seq !== seq) throw broken(path, seq, `holds record ${record.seq}: records were removed or moved`);
      if (record.prev !== hash) {
        throw broken(path, Math.max(seq - 1, 1), `was changed: its hash is not the "prev" that line ${seq} holds`);
      }
      hash = hashLine(line);
      offset += line.length + 1;
      records.push(record as T & Link);
      if (record.more) continue;
      yield { records, end: { seq, offset, hash } };
      records = [];
    }
  } finally {
    closeSync(fd);
  }
}

/** The place after the last whole batch, found from the end of the file without reading the rest. */
export function findHead(path: string, fd: number, size: number): Position {
  for (let last = lastLine(fd, size); last; last = lastLine(fd, last.start)) {
    const record = parseLink(last.line);
    // Reading from the start names the line that is wrong.
    if (!record) return lastPosition(readBatches(path));
    if (!record.more) return { seq: record.seq, offset: last.start + last.line.length + 1, hash: hashLine(last.line) };
  }
  return START;
}

/** The latest place between batches that has at least `count` records after it, or else the start. */
export function positionBefore(path: string, count: number): Position {
  return withFile(path, (fd) => {
    const head = findHead(path, fd, fstatSync(fd).size);
    let position = head;
    while (position.seq > Math.max(head.seq - count, 0)) position = findHead(path, fd, position.offset - 1);
    return position;
  });
}

export function lastPosition(batches: Iterable<Batch<unknown>>, from: Position = START): Position {
  let position = from;
  for (const { end } of batches) position = end;
  return position;
}
