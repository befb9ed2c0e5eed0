import { constants, writeSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { readBytes } from "../chain/lines.js";
import { NEWLINE } from "../chain/link.js";
import { withFile } from "../chain/read.js";
import type { Unit } from "../floor/unit.js";
import { groupBy } from "../group-by.js";

/**
 * The index of closed units: 256 files that only grow, a unit to a line, chosen by a hash of its id. A floor knows
 * how long each file was when it was saved, and the checksum up to there, so later savers do not disturb it.
 */
export type Shelves = Readonly<Record<string, { readonly length: number; readonly crc: number }>>;

const shelfOf = (id: string) => (crc32(id) & 0xff).toString(16).padStart(2, "0");

/** Throws if the file is not what the floor remembers. */
function readShelf(dir: string, shelves: Shelves, name: string): Buffer {
  const { length = 0, crc = 0 } = shelves[name] ?? {};
  const bytes = length === 0 ? Buffer.alloc(0) : withFile(join(dir, name), (fd) => readBytes(fd, 0, length));
  if (bytes.length !== length || crc32(bytes) !== crc) throw new Error(`${join(dir, name)} is damaged`);
  return bytes;
}

export function findShelved(dir: string, shelves: Shelves, id: string): Unit | undefined {
  const bytes = readShelf(dir, shelves, shelfOf(id));
  const start = bytes.lastIndexOf(`\n${JSON.stringify(id)}\t`);
  if (start === -1) return undefined;
  const end = bytes.indexOf(NEWLINE, start + 1);
  return JSON.parse(bytes.toString("utf8", bytes.indexOf("\t", start), end === -1 ? undefined : end));
}

export function allShelved(dir: string, shelves: Shelves): Map<string, Unit> {
  const lines = Object.keys(shelves).flatMap((name) => readShelf(dir, shelves, name).toString().split("\n").slice(1));
  const units = lines.map((line): Unit => JSON.parse(line.slice(line.indexOf("\t"))));
  // A unit that was planned again and closed again stands twice, and the later line wins.
  return new Map(units.map((unit) => [unit.id, unit]));
}

export function shelve(dir: string, shelves: Shelves, units: Iterable<Unit>): Shelves {
  const after = { ...shelves };
  for (const [name, added] of groupBy([...units], ({ id }) => shelfOf(id))) {
    const { length = 0, crc = 0 } = shelves[name] ?? {};
    const bytes = Buffer.from(added.map((unit) => `\n${JSON.stringify(unit.id)}\t${JSON.stringify(unit)}`).join(""));
    const flags = constants.O_WRONLY | constants.O_CREAT;
    withFile(join(dir, name), (fd) => writeSync(fd, bytes, 0, bytes.length, length), flags);
    after[name] = { length: length + bytes.length, crc: crc32(bytes, crc) };
  }
  return after;
}
