import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { WorkcellError } from "../error.js";
import { readObject } from "../git/objects.js";
import { branchTip } from "../git/refs.js";
import type { Repository } from "../git/repository.js";
import type { Snapshot } from "../git/snapshot.js";
import { type Lock, withLock } from "../locks.js";
import {
  type CellSnapshotRequest,
  checkOut,
  dropBranch,
  type HeldCell,
  restoreTracked,
  snapshotCell,
  stillHolds,
} from "./checkout.js";
import { mainAlias } from "./main-checkout.js";
import { deleteFolder, drainPools } from "./reclaim.js";
import { trySlot, withSlot } from "./slot-lock.js";
import {
  type Claim,
  claimedSlots,
  hasFolder,
  knownSlotOf,
  mainLinkIn,
  readClaim,
  type Slot,
  slotOf,
  slots,
  writeClaim,
} from "./slots.js";

/** An isolated checkout. */
export interface Cell {
  readonly path: string;
  /** From 1, and unique among the unit and gauge cells of one home. */
  readonly slot: number;
}

/** A cell on loan for one measurement. */
export interface GaugeCell extends Cell {
  readonly lock: Lock;
  /** Puts the commit's files back as it has them, and leaves all others alone. */
  restore(): Promise<void>;
}

/** Who wants a cell, and what a fresh one starts from. */
export interface ClaimRequest {
  readonly owner: string;
  /** The cell's own branch, which is deleted on release. If one of that name exists, the cell gets `NAME+2`. */
  readonly branch: string;
  /** A commit of the caller's making. A branch at it was left by a cell that is gone, and is taken back. */
  readonly ownTip?: string;
  readonly commit: string;
  /** Whether another owner's claim was left behind, so that its cell can be taken. */
  isFree(owner: string): boolean;
}

/** The pooled cells of one repository. Safe across processes, and after a kill at any point. */
export interface Cells {
  /**
   * The cell that `owner` holds, else a free or new one. A cell that is newly claimed, or whose folder was deleted,
   * is checked out at `commit` on `branch` and is `fresh`. Otherwise its files are left alone.
   */
  claim(request: ClaimRequest): Promise<Cell & { readonly fresh: boolean }>;
  /** The owner's cell, if its folder exists and its first checkout was completed. */
  find(owner: string): Cell | undefined;
  /** Everyone who has claimed a cell and not released it, whether or not its folder is there. */
  owners(): string[];
  /** Commits the owner's files, whatever was done to the cell's git state, and points branch, HEAD and index at that. */
  snapshot(owner: string, request: CellSnapshotRequest): Promise<Snapshot>;
  /** Whether the owner's files are still those of `commit`, its last snapshot. False means only: take another to know. */
  stillHolds(owner: string, commit: string): Promise<boolean>;
  /** Makes the owner's files and branch `commit`. Installed dependencies stay. */
  reset(owner: string, commit: string): Promise<void>;
  /** Returns the owner's cell to the pool, and deletes its branch. Idempotent. */
  release(owner: string): Promise<void>;
  /** Deletes the owner's files, which the caller has snapshotted. The next `claim` checks out at the same path. */
  discard(owner: string): Promise<void>;
  /** Deletes the cells that are waiting in a pool, and returns their paths. */
  drain(options?: { readonly dryRun?: boolean }): Promise<string[]>;
  /**
   * Lends a cell where no worker has ever run, holding `commit`, installed dependencies and nothing else.
   * Pass `lock` as `holds` to what runs there. A `fresh` one is made from nothing, so it has no dependencies either.
   */
  withGaugeCell<T>(
    commit: string,
    use: (cell: GaugeCell) => Promise<T>,
    options?: { readonly fresh?: boolean },
  ): Promise<T>;
}

const toCell = (slot: Slot): Cell => ({ path: slot.path, slot: slot.number });

/** Opens a repository's cells. `folder` lies outside the repository, serves it alone, and is made on demand. */
export function openCells(repo: Repository, folder: string): Cells {
  // Git and agents both know a checkout by its real path.
  const ownSlot = (owner: string) => (existsSync(folder) ? slotOf(realpathSync.native(folder), owner) : undefined);
  function makeHome(): string {
    try {
      mkdirSync(folder, { recursive: true });
      const home = realpathSync.native(folder);
      // It also says whose cells these are, if the repository moves.
      mainAlias(repo, { mainLink: mainLinkIn(home) });
      return home;
    } catch (error) {
      const message = `cannot make a folder for cells: ${(error as Error).message}`;
      throw new WorkcellError("cell", message, `make ${folder} a folder that you can write to`);
    }
  }

  /** Runs `use` under the lock of the owner's cell. Undefined if the owner has none. */
  async function withClaim<T>(owner: string, use: (cell: HeldCell, claim: Claim) => Promise<T>) {
    const slot = ownSlot(owner);
    if (!slot) return undefined;
    return withSlot(slot, async (lock) => {
      const claim = readClaim(slot);
      return claim?.owner === owner ? use({ repo, slot, lock, branch: claim.branch }, claim) : undefined;
    });
  }

  async function withReadyCell<T>(owner: string, use: (cell: HeldCell) => Promise<T>): Promise<T> {
    const done = await withClaim(owner, async (cell, claim) =>
      claim.ready && hasFolder(cell.slot) ? { value: await use(cell) } : undefined,
    );
    if (!done) throw new WorkcellError("cell", `${owner} has no cell, or its folder was deleted`, `run ${owner} again`);
    return done.value;
  }

  /** Gives the owner the first free slot, and returns it. */
  async function reserve(home: string, request: ClaimRequest): Promise<Slot> {
    const { owner, commit, isFree } = request;
    for (const pool = slots(home, "unit"); ; ) {
      const slot = pool.next().value;
      const lock = trySlot(slot);
      if (!lock) continue;
      try {
        const other = readClaim(slot);
        if (other && !isFree(other.owner)) continue;
        if (other) await vacate({ repo, slot, lock, branch: other.branch }, other);
        await writeClaim(slot, { owner, branch: await freeBranch(repo, request), commit, ready: false });
        return slot;
      } finally {
        lock.release();
      }
    }
  }

  /** Checks the owner's cell out, unless that is done. */
  async function fill({ owner, commit }: ClaimRequest) {
    const claimed = await withClaim(owner, async (cell, claim) => {
      const fresh = !claim.ready || !hasFolder(cell.slot);
      if (fresh) {
        if (claim.ready) await writeClaim(cell.slot, { ...claim, ready: false });
        await checkOut(cell, commit);
        await writeClaim(cell.slot, { ...claim, commit, ready: true });
      }
      return { ...toCell(cell.slot), fresh };
    });
    if (!claimed) throw new WorkcellError("busy", `${owner}'s cell was taken as it was being claimed`, "try again");
    return claimed;
  }

  return {
    async claim(request) {
      const home = makeHome();
      if (knownSlotOf(home, request.owner)) return fill(request);
      return takeFromPool(join(home, "pool.lock"), async (letNextIn) => {
        if (hasFolder(slotOf(home, request.owner) ?? (await reserve(home, request)))) letNextIn();
        return fill(request);
      });
    },
    find(owner) {
      const slot = ownSlot(owner);
      return slot && readClaim(slot)?.ready && hasFolder(slot) ? toCell(slot) : undefined;
    },
    owners: () => claimedSlots(folder).flatMap((slot) => readClaim(slot)?.owner ?? []),
    snapshot: (owner, request) => withReadyCell(owner, (cell) => snapshotCell(cell, request)),
    stillHolds: (owner, commit) => withReadyCell(owner, (cell) => stillHolds(cell, commit)),
    reset: (owner, commit) => withReadyCell(owner, (cell) => checkOut(cell, commit)),
    release: (owner) => withClaim(owner, vacate),
    discard: (owner) => withClaim(owner, ({ slot }) => deleteFolder(repo, slot)),
    drain: async ({ dryRun = false } = {}) =>
      existsSync(folder) ? drainPools(repo, realpathSync.native(folder), dryRun) : [],
    async withGaugeCell(commit, use, { fresh = false } = {}) {
      const home = makeHome();
      return takeFromPool(join(home, "gauge-pool.lock"), async (letNextIn) => {
        for (const pool = slots(home, "gauge"); ; ) {
          const slot = pool.next().value;
          const lock = trySlot(slot);
          if (!lock) continue;
          try {
            if (hasFolder(slot)) letNextIn();
            if (fresh) await deleteFolder(repo, slot);
            await checkOut({ repo, slot, lock }, commit);
            letNextIn();
            return await use({ ...toCell(slot), lock, restore: () => restoreTracked({ repo, slot, lock }, commit) });
          } finally {
            lock.release();
          }
        }
      });
    },
  };
}

/**
 * Admits one taker at a time. A new cell costs a write of every file, so whoever makes one keeps the others out until
 * it is checked out: by then a used one has often come free.
 */
const takeFromPool = <T>(lockFile: string, take: (letNextIn: () => void) => Promise<T>): Promise<T> =>
  withLock(lockFile, (lock) => take(lock.release));

/** A branch that is there before the claim is somebody else's. */
async function freeBranch(repo: Repository, { branch, ownTip }: ClaimRequest): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? branch : `${branch}+${number}`;
    // Nearly every name is free, and it takes no process to tell.
    if (/^[\w/.+-]+$/.test(name) && !(await readObject(repo, `refs/heads/${name}`, 0))) return name;
    const tip = await branchTip(repo, name);
    if (tip === undefined || tip === ownTip) return name;
  }
}

/** The claim goes last, so that whoever comes after a crash finds it and drops the branch. */
async function vacate(cell: HeldCell, claim: Claim): Promise<void> {
  await writeClaim(cell.slot, { ...claim, ready: false });
  await dropBranch(cell, claim.commit);
  await writeClaim(cell.slot, undefined);
}
