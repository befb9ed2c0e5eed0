import { rmSync } from "node:fs";
import type { Lock } from "@flywheel-factory/workcell";
import { unitBranch } from "../../basics/layout.js";
import type { Context } from "../context.js";
import { withLease } from "../lease.js";
import { isFreeCell } from "./workplace.js";

/** Lends a checkout that is thrown away afterwards, so that nothing done there, sandbox or none, reaches a unit's work. */
export async function withSpareCell<T>(
  context: Context,
  owner: string,
  commit: string,
  use: (dir: string, lease: Lock) => Promise<T>,
): Promise<T> {
  const { cells, layout } = context;
  const isFree = (other: string) => isFreeCell(context, other);
  const result = await withLease(context, owner, async (lease) => {
    const cell = await cells.claim({ owner, branch: unitBranch(owner), commit, isFree });
    try {
      if (!cell.fresh) await cells.reset(owner, commit);
      return await use(cell.path, lease);
    } finally {
      await cells.release(owner);
    }
  });
  rmSync(layout.lease(owner), { force: true });
  return result;
}
