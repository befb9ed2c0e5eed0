import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { linkBatch, START } from "../chain/link.js";
import { withFile } from "../chain/read.js";
import { LedgerError } from "../error.js";
import { FORMAT } from "../format.js";
import { checkGoChain } from "./go-chain.js";
import { type GoLine, readGoFile } from "./go-file.js";
import { historyOf } from "./history.js";
import { shardsBeside } from "./writer.js";

/** A Go flywheel ledger that has been read, and whose chain holds. */
export interface GoLedger {
  /** How many breaks in its chain were excused by `reanchored` events. */
  readonly reanchored: number;
  /** Last lines that a crash cut short. They are no events, and stay only in the original. */
  readonly torn: readonly { readonly path: string; readonly line: number }[];
  /**
   * Makes the file a ledger of ours, in one rename: until then the Go ledger is whole, and from then on ours is.
   * Follow it with `putShardsAway`.
   */
  convert(now: Date): Promise<void>;
}

/** The folder that keeps the original of the ledger at `path`. */
export const originalsOf = (path: string): string => join(dirname(path), "imported");

const keptAs = (original: string) => join(originalsOf(original), basename(original));

function shardPaths(path: string): string[] | undefined {
  const folder = shardsBeside(path);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : undefined;
  return names?.sort().flatMap((name) => (name.endsWith(".jsonl") ? join(folder, name) : []));
}

/** Changes whenever the Go flywheel appends. */
const stampOf = (path: string) =>
  [path, ...(shardPaths(path) ?? [])].map((file) => [file, fs.statSync(file, { throwIfNoEntry: false })?.size]).join();

/** An import that was killed may have kept the file already. Anything else there is an earlier import's. */
function requireRoom(path: string): void {
  const taken = [path, shardsBeside(path)].find(
    (own) =>
      fs.existsSync(own) &&
      fs.existsSync(keptAs(own)) &&
      (own !== path || !fs.readFileSync(own).equals(fs.readFileSync(keptAs(own)))),
  );
  if (!taken) return;
  const message = `${keptAs(taken)} holds the original of an earlier import`;
  throw new LedgerError("refused", message, `move ${originalsOf(path)} away`, { rule: "import" });
}

function* converted(lines: readonly GoLine[], now: string): Generator<Buffer> {
  const opened = { task: "", kind: "opened", format: FORMAT, id: randomUUID(), history: lines.length };
  let { bytes, end } = linkBatch([opened], START, now);
  yield bytes;
  for (const { ts, draft } of historyOf(lines, now)) {
    ({ bytes, end } = linkBatch([draft], end, ts));
    yield bytes;
  }
}

const syncFolder = (path: string) => withFile(path, fs.fsyncSync);

/** Reads and checks the Go ledger at `path`, with any shards beside it, and changes nothing. One caller at a time. */
export function readGoLedger(path: string): GoLedger {
  const stamp = stampOf(path);
  const legacy = readGoFile(path);
  const shards = shardPaths(path)?.map(readGoFile);
  const reanchored = checkGoChain(legacy, shards);
  requireRoom(path);
  const files = [legacy, ...(shards ?? [])];
  const lines = files.flatMap((file) => file.lines);

  async function convert(now: Date): Promise<void> {
    const incoming = `${path}.importing`;
    try {
      const output = fs.createWriteStream(incoming, { flush: true, highWaterMark: 1024 * 1024 });
      await pipeline(converted(lines, now.toISOString()), output);
      fs.mkdirSync(originalsOf(path), { recursive: true });
      if (fs.existsSync(path) && !fs.existsSync(keptAs(path))) fs.linkSync(path, keptAs(path));
      syncFolder(originalsOf(path));
      if (stampOf(path) !== stamp) {
        const fix = "stop the Go flywheel, its schedule and its hooks, then import again";
        throw new LedgerError("refused", `${path} was written to during the import`, fix, { rule: "import" });
      }
      fs.renameSync(incoming, path);
      syncFolder(dirname(path));
    } finally {
      fs.rmSync(incoming, { force: true });
    }
  }

  return { reanchored, torn: files.flatMap(({ path, torn }) => (torn ? { path, line: torn } : [])), convert };
}

/** Moves the shards of a converted ledger to its originals, and says whether that was still to do. */
export function putShardsAway(path: string): boolean {
  const shards = shardsBeside(path);
  if (!fs.existsSync(shards) || fs.existsSync(keptAs(shards))) return false;
  fs.mkdirSync(originalsOf(path), { recursive: true });
  fs.renameSync(shards, keptAs(shards));
  return true;
}
