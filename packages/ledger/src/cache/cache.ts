import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { orNothing } from "@flywheel-factory/text";
import type { Position } from "../chain/link.js";
import { underLock } from "../chain/lock.js";
import { type Archive, type FloorImage, Fold } from "../floor/fold.js";
import type { Unit } from "../floor/unit.js";
import { allShelved, findShelved, type Shelves, shelve } from "./shelves.js";

/** Raise this whenever the same events fold to a different floor. A test of the stored fixture holds us to it. */
export const CACHE_VERSION = 8;

/** The cache is saved once this many events, and at least one for each open unit, have come since it last was. */
const LONGEST_TAIL = 100;

interface Saved {
  readonly version: number;
  readonly image: FloorImage;
  readonly shelves: Shelves;
}

interface Source {
  holds(position: Position): boolean;
  /** The closed units at `position`, from the ledger itself. */
  replay(position: Position): ReadonlyMap<string, Unit>;
}

/** The floor's cache. It is only ever a shortcut: whatever is wrong with it, the ledger is read instead. */
export function openCache(dir: string, source: Source) {
  const file = join(dir, "floor.json");
  let savedAt = 0;
  let triedAt = 0;
  let saving = false;

  const read = () =>
    orNothing(() => {
      const [crc, json = ""] = readFileSync(file, "utf8").split("\n");
      const saved: Saved | undefined = Number(crc) === crc32(json) ? JSON.parse(json) : undefined;
      return saved?.version === CACHE_VERSION && source.holds(saved.image.position) ? saved : undefined;
    });

  function archiveOf({ image, shelves }: Saved): Archive {
    const found = new Map<string, Unit | undefined>();
    let closed: Archive = {
      get: (id) => findShelved(dir, shelves, id),
      values: () => allShelved(dir, shelves).values(),
    };
    function orReplay<T>(ask: () => T): T {
      try {
        return ask();
      } catch {
        closed = source.replay(image.position);
        // A reader that may not write here is slower, and no less right.
        orNothing(() => rmSync(file, { force: true }));
        return ask();
      }
    }
    return {
      get(id) {
        const unit = found.has(id) ? found.get(id) : orReplay(() => closed.get(id));
        found.set(id, unit);
        return unit;
      },
      values: () => orReplay(() => closed.values()),
    };
  }

  function save(fold: Fold): void {
    const current = read();
    const { seq } = current?.image.position ?? { seq: 0 };
    if (seq >= fold.position.seq) return;
    // What another process has saved since we last did holds part of what we add; a line twice does no harm.
    const builtOn = current !== undefined && seq >= savedAt;
    const closed = builtOn ? fold.closed.values() : [...fold.units()].filter(({ id }) => !fold.open.has(id));
    const saved = {
      version: CACHE_VERSION,
      image: fold.image(),
      shelves: shelve(dir, builtOn ? current.shelves : {}, closed),
    };
    const json = JSON.stringify(saved);
    writeFileSync(`${file}.new`, `${crc32(json)}\n${json}\n`);
    renameSync(`${file}.new`, file);
    savedAt = fold.position.seq;
    fold.archive = archiveOf(saved);
    fold.closed.clear();
  }

  return {
    /** The floor as it was last saved, or an empty one. */
    load(): Fold {
      const saved = read();
      const fold = new Fold(saved?.image);
      fold.archive = saved && archiveOf(saved);
      triedAt = savedAt = fold.position.seq;
      return fold;
    },

    /** Saves the floor in the background, if it has moved far enough. */
    keep(fold: Fold): void {
      if (saving || fold.position.seq - triedAt < Math.max(LONGEST_TAIL, fold.open.size)) return;
      saving = true;
      triedAt = fold.position.seq;
      const attempt = async () => {
        if (!existsSync(dir)) mkdirSync(dir);
        await underLock(join(dir, "lock"), () => source.holds(fold.position) && save(fold));
      };
      attempt()
        .catch(() => undefined)
        .finally(() => {
          saving = false;
        });
    },
  };
}
