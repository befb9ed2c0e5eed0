import { unitBranch } from "../../basics/layout.js";
import type { Context } from "../context.js";
import { isFreeCell } from "./workplace.js";

/** Lends a checkout that is thrown away afterwards, so that nothing done there, sandbox or none, reaches a unit's work. */
export async function withSpareCell<T>(
  context: Context,
  owner: string,
  commit: string,
  use: (dir: string) => Promise<T>,
) {
  const { cells } = context;
  const cell = await cells.claim({
    owner,
    branch: unitBranch(owner),
    commit,
    isFree: (other) => isFreeCell(context, other),
  });
  try {
    if (!cell.fresh) await cells.reset(owner, commit);
    return await use(cell.path);
  } finally {
    await cells.release(owner);
  }
}
