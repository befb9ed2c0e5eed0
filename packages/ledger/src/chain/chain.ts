import { closeSync, fsyncSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { LedgerError } from "../error.js";
import { type Adoption, adopt, type MayReplace } from "./adopt.js";
import { type Anchor, type Bytes, bytesBetween, contradiction, firstDifference } from "./anchor.js";
import { guarded } from "./guard.js";
import { type Link, type Position, START } from "./link.js";
import { type Batch, holds, lastPosition, positionBefore, readBatches, withFile } from "./read.js";
import { type Build, sync, type Torn, writeBatches } from "./write.js";

/** How to open a chain. */
export interface ChainOptions<T> {
  /** Make the file if it is missing. Without this, a missing file is an error and never a new, empty chain. */
  readonly create?: boolean;
  /** With an anchor, nothing is appended to a file that contradicts it. */
  readonly anchor?: Anchor;
  readonly now?: () => Date;
  /** The record that the next append puts first after it has set a torn write aside. */
  readonly recordTorn?: (torn: Torn) => T;
}

/** Where `follow` starts and how it ends. */
export interface FollowOptions {
  readonly from?: Position;
  readonly signal?: AbortSignal;
  readonly intervalMs?: number;
}

/** A chain that holds. */
export interface Verified extends Position {
  /** How many of its records the anchor vouches for. */
  readonly anchored: number;
}

/** A tamper-evident log of JSON records, safe for many processes at once. */
export interface Chain<T extends object> {
  readonly path: string;
  /** Writes the records as one batch, all or none, and resolves once they are on disk. */
  append(batch: readonly T[] | Build<T>): Promise<(T & Link)[]>;
  /** The batches after `from`, with every link checked. */
  batches(from?: Position): Iterable<Batch<T>>;
  /** The records after `from`, with every link checked. */
  stream(from?: Position): Iterable<T & Link>;
  /** The last `count` records and the place after them, found without reading the rest. */
  tail(count: number): { records: (T & Link)[]; end: Position };
  /** Like `stream`, and then each new record until `signal` aborts. */
  follow(options?: FollowOptions): AsyncIterable<T & Link>;
  /** Checks every link, and the anchor. Throws `ledger-broken` with the first bad `line`. */
  verify(onRecord?: (record: T & Link) => void): Promise<Verified>;
  /** Whether the file has the line that it, or a copy of it, had at `position`. */
  holds(position: Position): boolean;
  /** The file as far as it is known to be on disk. */
  copy(): Promise<{ bytes: Bytes; to: Position }>;
  /** Gives the anchor the bytes that it lacks. It is never moved over a file that contradicts it. */
  mirror(): Promise<void>;
  /** Takes a copy's records, if it has all of the file's and more, or if `mayReplace` says so. */
  adopt(copy: Bytes, mayReplace?: MayReplace): Promise<Adoption>;
}

/** Opens the chain in the file at `path`. */
export function openChain<T extends object = Record<string, unknown>>(
  path: string,
  { create, anchor, now = () => new Date(), recordTorn }: ChainOptions<T> = {},
): Chain<T> {
  if (create) createFile(path);
  let anchored: Position | undefined;

  async function requireAnchor(position: Position | undefined): Promise<Position> {
    if (anchor && position && !holds(path, position)) throw await contradiction(path, anchor, position);
    return position ?? START;
  }

  /** A broken link shows only that one of two lines changed. The anchor can say which. */
  async function blame(error: unknown): Promise<never> {
    const isBreak = error instanceof LedgerError && error.code === "ledger-broken";
    throw (isBreak && anchor && (await firstDifference(path, anchor))) || error;
  }

  // Appends made in the same turn of the event loop share one lock and one sync.
  let group: ReturnType<typeof startGroup> | undefined;
  function startGroup() {
    const builds: Build<T>[] = [];
    const write = async () => {
      await setImmediate();
      group = undefined;
      if (anchor) anchored = await requireAnchor(anchored ?? (await anchor.position()));
      const results = await guarded(path, () => writeBatches(path, builds, { now, recordTorn }));
      sync(path);
      return results;
    };
    return { builds, results: write().catch(blame) };
  }

  const chain: Chain<T> = {
    path,
    async append(batch) {
      group ??= startGroup();
      const index = group.builds.push(typeof batch === "function" ? batch : () => batch) - 1;
      const result = (await group.results)[index];
      if (result?.status !== "fulfilled") throw result?.reason;
      return result.value;
    },
    batches: (from) => readBatches<T>(path, from),
    *stream(from) {
      for (const { records } of readBatches<T>(path, from)) yield* records;
    },
    tail(count) {
      const from = positionBefore(path, count);
      const batches = [...readBatches<T>(path, from)];
      const records = batches.flatMap((batch) => batch.records);
      return { records: records.slice(Math.max(records.length - count, 0)), end: lastPosition(batches, from) };
    },
    async *follow({ from = START, signal, intervalMs = 200 } = {}) {
      for (let position = from; !signal?.aborted; ) {
        for (const { records, end } of readBatches<T>(path, position)) {
          yield* records;
          position = end;
        }
        await setTimeout(intervalMs, undefined, { signal }).catch(() => undefined);
      }
    },
    async verify(onRecord) {
      // The anchor is read first: it only grows, and never beyond the file.
      const { seq } = await requireAnchor(await anchor?.position());
      let head = START;
      try {
        for (const { records, end } of readBatches<T>(path)) {
          if (onRecord) for (const record of records) onRecord(record);
          head = end;
        }
      } catch (error) {
        await blame(error);
      }
      return { ...head, anchored: seq };
    },
    holds: (position) => holds(path, position),
    async copy() {
      const to = await settledHead();
      return { bytes: bytesBetween(path, 0, to.offset), to };
    },
    async mirror() {
      await anchor?.extend(async (position) => {
        const from = await requireAnchor(position);
        anchored = from;
        const to = await settledHead();
        return to.seq > from.seq ? { bytes: bytesBetween(path, from.offset, to.offset), to } : undefined;
      });
    },
    adopt(copy, mayReplace = () => false) {
      anchored = undefined;
      return adopt(path, copy, mayReplace);
    },
  };

  /** The head as a writer sees it: under the lock, with no append half done. */
  async function settledHead(): Promise<Position> {
    let head = START;
    await chain.append((position) => {
      head = position;
      return [];
    });
    return head;
  }
  return chain;
}

function createFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  closeSync(openSync(path, "a"));
  // A new file survives a power cut only once its folder has been synced.
  withFile(dirname(path), fsyncSync);
}
