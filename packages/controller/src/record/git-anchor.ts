import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Anchor, Bytes, Position } from "@flywheel-factory/ledger";
import { type Repository, splitNul, withLock } from "@flywheel-factory/workcell";
import { withGitOptions } from "@flywheel-factory/workcell/internal";
import { FactoryError } from "../basics/error.js";

export const LEDGER_REF = "refs/flywheel/ledger";

/** How much of the ledger is in memory at once while it goes to or comes from git. */
const GROUP_BYTES = 16 * 1024 * 1024;

/** What the ref's last commit says in its subject. */
interface Tip extends Position {
  readonly commit: string;
  readonly parts: number;
}

const SUBJECT = /^(\S+) Ledger: (\d+) records, (\d+) bytes, (\d+) parts, last ([0-9a-f]{64})$/;

/** 100 entries to a folder keeps the trees that each commit rewrites small. Sorted paths are in ledger order. */
const partPath = (index: number) =>
  `${String(index)
    .padStart(8, "0")
    .replace(/\d\d(?!$)/g, "$&/")}.jsonl`;

export async function readTip(repo: Repository, ref: string): Promise<Tip | undefined> {
  const line = await repo.git(["for-each-ref", "--format=%(objectname) %(subject)", ref]);
  if (!line) return undefined;
  const [, commit, seq, offset, parts, hash] = SUBJECT.exec(line) ?? [];
  if (commit && hash) return { commit, hash, seq: Number(seq), offset: Number(offset), parts: Number(parts) };
  throw new FactoryError(
    "ledger-broken",
    `${ref} does not hold a ledger`,
    `find its last value with: git reflog ${ref}`,
  );
}

/** The ledger that a commit of the ref holds. */
export async function* mirroredBytes(repo: Repository, revision: string): AsyncGenerator<Uint8Array> {
  const listing = await repo.tryGit(["ls-tree", "-rz", "--format=%(objectname) %(objectsize)", revision]);
  const parts = splitNul(listing.stdout).map((entry) => entry.split(" "));
  while (parts.length > 0) {
    let room = GROUP_BYTES;
    const full = parts.findIndex(([, size], index) => {
      room -= Number(size);
      return index > 0 && room < 0;
    });
    const group = parts.splice(0, full === -1 ? parts.length : full);
    const input = group.map(([object]) => `${object}\n`).join("");
    const { stdout } = await repo.tryGit(["cat-file", "--batch="], { input, encoding: "latin1" });
    // Each blob comes between two newlines.
    let at = 1;
    for (const [, size] of group) {
      yield Buffer.from(stdout.slice(at, at + Number(size)), "latin1");
      at += Number(size) + 2;
    }
  }
}

async function commitParts(repo: Repository, tip: Tip | undefined, bytes: Bytes, to: Position): Promise<void> {
  // A power cut must not leave the ref pointing at objects that never reached the disk.
  const config = {
    "core.fsync": "committed,reference",
    "core.fsyncMethod": "batch",
    "core.logAllRefUpdates": "always",
  };
  const data = (content: Uint8Array) => [Buffer.from(`data ${content.length}\n`), content, Buffer.from("\n")];
  const files: Uint8Array[] = [];
  let parts = tip?.parts ?? 0;
  for await (const piece of bytes) {
    const entry = (source: string) => Buffer.from(`M 100644 ${source} ${partPath(parts++)}\n`);
    // A few new lines ride in the commit's own stream. The pieces of a large import are stored one at a time.
    if (piece.length < 1024 * 1024) files.push(entry("inline"), ...data(piece));
    else files.push(entry(await repo.git(["hash-object", "-w", "--stdin"], { input: piece, config })));
  }
  const input = Buffer.concat([
    Buffer.from(`commit ${LEDGER_REF}\ncommitter flywheel <flywheel@localhost> now\n`),
    ...data(Buffer.from(`Ledger: ${to.seq} records, ${to.offset} bytes, ${parts} parts, last ${to.hash}\n`)),
    Buffer.from(tip ? `from ${tip.commit}\n` : ""),
    ...files,
    Buffer.from("done\n"),
  ]);
  await repo.git(["fast-import", "--quiet", "--done", "--date-format=now"], { input, config });
}

/** Lets one process at a time move the ref. Git inherits the lock, since it outlives a caller that is killed. */
export function withLedgerRef<T>(repo: Repository, move: (repo: Repository) => Promise<T>): Promise<T> {
  return withLock(join(repo.commonDir, "flywheel", "ledger-mirror"), (lock) => {
    rmSync(join(repo.commonDir, `${LEDGER_REF}.lock`), { force: true });
    return move(withGitOptions(repo, { holds: [lock] }));
  });
}

/** The ledger's mirror in git: each write's new bytes as a new file, in a commit on `refs/flywheel/ledger`. */
export function gitAnchor(repository: Repository): Anchor {
  return {
    name: LEDGER_REF,
    position: () => readTip(repository, LEDGER_REF),
    bytes: () => mirroredBytes(repository, LEDGER_REF),
    extend: (next) =>
      withLedgerRef(repository, async (repo) => {
        const tip = await readTip(repo, LEDGER_REF);
        const more = await next(tip);
        if (more) await commitParts(repo, tip, more.bytes, more.to);
      }),
  };
}
