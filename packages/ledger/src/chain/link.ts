import { hash } from "node:crypto";
import { orNothing } from "@flywheel-factory/text";
import { LedgerError } from "../error.js";

/** The fields that the chain adds to every record. */
export interface Link {
  /** The record's line number, from 1. */
  readonly seq: number;
  readonly ts: string;
  /** How many more records its batch has. A batch counts as written only once its last record is. */
  readonly more?: number;
  /** The SHA-256 of the previous line's bytes, without the newline. */
  readonly prev: string;
}

/** A place between two batches: after record `seq`, whose line ends at byte `offset` and hashes to `hash`. */
export interface Position {
  readonly seq: number;
  readonly offset: number;
  readonly hash: string;
}

/** The place before the first record. */
export const START: Position = { seq: 0, offset: 0, hash: "0".repeat(64) };

/** The longest line that a chain writes or reads. */
export const MAX_RECORD_BYTES = 16 * 1024 * 1024;

export const NEWLINE = 0x0a;

export const hashLine = (line: Uint8Array): string => hash("sha256", line);

/** The record on a line, or undefined if the line holds none. */
export function parseLink(line: Buffer): Link | undefined {
  const record: Partial<Link> | undefined = orNothing(() => JSON.parse(line.toString()));
  return typeof record?.seq === "number" && typeof record.prev === "string" ? (record as Link) : undefined;
}

const RESERVED = ["seq", "ts", "more", "prev"];

/** Chains `payloads` after `head` as one batch. */
export function linkBatch<T extends object>(payloads: readonly T[], head: Position, ts: string) {
  const records: (T & Link)[] = [];
  const lines: Buffer[] = [];
  let end = head;
  for (const [index, payload] of payloads.entries()) {
    const taken = RESERVED.find((field) => field in payload);
    if (taken) throw new LedgerError("bad-event", `the chain sets "${taken}" itself`, "give the field another name");
    const more = payloads.length - index - 1;
    const record = { seq: end.seq + 1, ts, ...payload, ...(more > 0 && { more }), prev: end.hash };
    const line = Buffer.from(`${JSON.stringify(record)}\n`);
    if (line.length - 1 > MAX_RECORD_BYTES) {
      const fix = "keep the data in a file, and record its path and hash";
      throw new LedgerError("bad-event", `a record of ${line.length - 1} bytes is over the limit of 16 MiB`, fix);
    }
    records.push(record);
    lines.push(line);
    end = { seq: record.seq, offset: end.offset + line.length, hash: hashLine(line.subarray(0, -1)) };
  }
  return { records, bytes: Buffer.concat(lines), end };
}
