import { isClosed, isInFlight, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { deleteRefs } from "@flywheel-factory/workcell";
import { CHECKPOINTS, LEFTOVERS } from "../basics/layout.js";
import { leftoversIn, tidyClosed } from "../run/cells/tidy.js";
import { type Context, requireUnit } from "../run/context.js";
import { hiddenCells } from "../run/hidden/cells.js";
import { isLeased, withLease } from "../run/lease.js";
import { unsavedIn } from "../run/unsaved/givens.js";

const KEEP_REFS_MS = 30 * 24 * 3_600_000;

/** What `gc` may take. */
export interface GcOptions {
  readonly dryRun?: boolean;
  /** How long a closed unit's refs are kept. By default 30 days. */
  readonly olderThanMs?: number;
}

/** What was deleted, or would be, and the cells that were left alone. */
export interface Reclaimed {
  readonly cells: readonly string[];
  readonly refs: readonly string[];
  readonly kept: readonly { readonly task: string; readonly reason: string }[];
}

/** Why the unit's cell holds something that git does not. */
async function reasonToKeep(context: Context, unit: Unit): Promise<string | undefined> {
  if (unit.stopped?.taken) return `${unit.stopped.session} has taken it`;
  if (isInFlight(unit) || !unit.snapshot) return "its attempt has no snapshot yet; flywheel recover --apply makes one";
  if (unit.attempt?.finish?.cause === "disk" && !unit.left)
    return "the disk had no room for a snapshot of its last attempt";
  const lacking = await unsavedIn(context, unit, { commit: unit.snapshot });
  if (lacking.length > 0) return `no snapshot can take ${someOf(lacking.map(({ path }) => path))}`;
  const edits = await leftoversIn(context, unit, unit.snapshot);
  return edits ? "its files were edited after its last snapshot" : undefined;
}

/** Deletes every cell that is idle and that can be made again. */
export async function reclaimCells(context: Context, dryRun = false): Promise<Omit<Reclaimed, "refs">> {
  const cells: string[] = [];
  const kept: Reclaimed["kept"][number][] = [];
  if (!dryRun) await tidyClosed(context);
  for (const { id: task, attempt } of [...context.ledger.floor().open.values()]) {
    const cell = attempt && context.cells.find(task);
    if (!cell) continue;
    const reason = isLeased(context, task)
      ? "a command is working on it"
      : await withLease(context, task, async () => {
          const obstacle = await reasonToKeep(context, requireUnit(context, task));
          if (obstacle || dryRun) return obstacle;
          await context.cells.discard(task);
          return undefined;
        });
    if (reason) kept.push({ task, reason });
    else cells.push(cell.path);
  }
  for (const pool of [context.cells, hiddenCells(context)]) cells.push(...(await pool.drain({ dryRun })));
  return { cells, kept };
}

/** Reclaims the idle cells, and the refs of units that closed long ago. */
export async function gc(context: Context, { dryRun, olderThanMs = KEEP_REFS_MS }: GcOptions = {}): Promise<Reclaimed> {
  const { repo, ledger, now } = context;
  const reclaimed = await reclaimCells(context, dryRun);
  const listed = await repo.git(["for-each-ref", "--format=%(refname)", CHECKPOINTS, LEFTOVERS]);
  const refs = listed.split("\n").filter((ref) => {
    const unit = ledger.floor().unit(ref.split("/")[3] ?? "");
    return unit && isClosed(unit) && now().getTime() - Date.parse(unit.updatedAt) >= olderThanMs;
  });
  if (!dryRun && refs.length > 0) await deleteRefs(repo, refs);
  return { ...reclaimed, refs };
}
