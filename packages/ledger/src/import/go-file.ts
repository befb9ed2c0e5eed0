import { existsSync, readFileSync } from "node:fs";
import { orNothing } from "@flywheel-factory/text";
import { hashLine, MAX_RECORD_BYTES, NEWLINE } from "../chain/link.js";
import { broken } from "../chain/read.js";

type Fields = Readonly<Record<string, unknown>>;

/** One event of a Go ledger. */
export interface GoLine {
  /** Its line in the file, from 1. */
  readonly number: number;
  readonly bytes: Buffer;
  readonly hash: string;
  readonly fields: Fields;
}

/** One file of a Go ledger. */
export interface GoFile {
  readonly path: string;
  readonly lines: readonly GoLine[];
  /** The number of its last line, if a crash cut that short. */
  readonly torn?: number;
}

const BOM = Buffer.from("\ufeff");
const CR = 0x0d;
const CONFLICT_MARKER = /^[<=>|]{7}/;

/** Reads a file as the Go flywheel does. One that is missing has no lines. */
export function readGoFile(path: string): GoFile {
  const content = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const lines: GoLine[] = [];
  let start = content.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
  for (let number = 1; start < content.length; number += 1) {
    const newline = content.indexOf(NEWLINE, start);
    const end = newline === -1 ? content.length : newline;
    const bytes = content.subarray(start, content[end - 1] === CR ? end - 1 : end);
    start = end + 1;
    if (bytes.length > MAX_RECORD_BYTES) throw broken(path, number, "is over the limit of 16 MiB", "shorten it");
    const text = bytes.toString().trim();
    if (!text) continue;
    // No part of an object is an object, so a last line that parses has lost only its newline.
    const fields = text.startsWith("{") && orNothing((): Fields => JSON.parse(text));
    if (fields) lines.push({ number, bytes, hash: hashLine(bytes), fields });
    else if (newline === -1) return { path, lines, torn: number };
    else if (CONFLICT_MARKER.test(text))
      throw broken(path, number, "is a conflict marker", "delete the markers, and keep the lines of both sides");
    else throw broken(path, number, "is not a JSON object", "restore the line or, if it is a torn write, delete it");
  }
  return { path, lines };
}
