import { basename, win32 } from "node:path";
import { hashLine } from "../chain/link.js";
import { broken } from "../chain/read.js";
import { LedgerError } from "../error.js";
import type { GoFile, GoLine } from "./go-file.js";

const GENESIS = hashLine(Buffer.from("flywheel shard v1"));
const FLOOR_SHARD = "@floor.jsonl";
const RESTORE = "restore the file from git or a backup";
const REANCHOR = `${RESTORE}, or accept the break with the Go flywheel's log --reanchor --note WHY`;

/** What a `reanchored` event must say to excuse a break. */
const excuse = (file: unknown, prev: unknown, hash: unknown, reason: unknown) =>
  JSON.stringify([typeof file === "string" && win32.basename(file), prev, hash, reason]);

const ofKind = (lines: readonly GoLine[], kind: string) => lines.filter(({ fields }) => fields.kind === kind);

/** Throws at the file's first break that nothing excuses, and returns how many were excused. */
function checkFile({ path, lines }: GoFile, isShard: boolean, excuses: ReadonlySet<string>): number {
  // Any earlier line will do, since a union merge interleaves two chains.
  const earlier = new Set<unknown>();
  let excused = 0;
  for (const [index, { number, hash, fields }] of lines.entries()) {
    const { prev } = fields;
    const opensShard = isShard && index === 0;
    if (!prev && isShard) throw broken(path, number, "line has no prev", RESTORE);
    if (prev && !(opensShard ? prev === GENESIS : earlier.has(prev))) {
      const reason = lines.some((line) => line.hash === prev) ? "reordered" : "removed";
      if (!excuses.has(excuse(path, prev, hash, reason))) {
        const problem = opensShard ? "first line does not chain to the shard genesis" : "prev matches no earlier line";
        const shown = (typeof prev === "string" ? prev : JSON.stringify(prev)).slice(0, 12);
        throw broken(path, number, `${problem} (prev ${shown}): a line was ${reason} or edited`, REANCHOR);
      }
      excused += 1;
    }
    earlier.add(hash);
  }
  return excused;
}

function checkSeal(legacy: GoFile, shards: readonly GoFile[]): void {
  const floor = shards.find(({ path }) => basename(path) === FLOOR_SHARD);
  const seal = ofKind(floor?.lines ?? [], "sharded").at(-1);
  if (!floor || !seal) {
    throw new LedgerError("ledger-broken", `${FLOOR_SHARD} has no sharded event to seal ${legacy.path}`, RESTORE);
  }
  const last = legacy.lines.at(-1);
  if ((seal.fields.sha256 ?? "") === (last?.hash ?? "")) return;
  const problem = `is not the last line that was sealed in ${floor.path} line ${seal.number}`;
  throw broken(legacy.path, last?.number ?? 1, problem, RESTORE);
}

/** Checks a ledger by the Go flywheel's chain rules. Returns how many breaks its `reanchored` events excuse. */
export function checkGoChain(legacy: GoFile, shards: readonly GoFile[] | undefined): number {
  const files = [legacy, ...(shards ?? [])];
  const excuses = new Set(
    files
      .flatMap(({ lines }) => ofKind(lines, "reanchored"))
      .map(({ fields }) => excuse(fields.file, fields.break_prev, fields.sha256, fields.reason)),
  );
  const excused = files.reduce((sum, file) => sum + checkFile(file, file !== legacy, excuses), 0);
  if (shards) checkSeal(legacy, shards);
  return excused;
}
