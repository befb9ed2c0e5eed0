import type { Unit, Unsaved } from "@flywheel-factory/ledger";
import { changedPaths } from "@flywheel-factory/workcell";
import { keepFiles, readLooseFiles, writeLooseFiles } from "@flywheel-factory/workcell/internal";
import { LEFTOVERS } from "../../basics/layout.js";
import type { Context } from "../context.js";
import { isWithin, type Search, type UnsavedFile } from "./find.js";
import { unsavedIn } from "./givens.js";

const MOST_NAMED = 50;

/** Beyond this, unsaved files are only left in place. */
export const MOST_KEPT_BYTES = 256 * 2 ** 20;

/** Puts files of a unit's cell under a ref. Git may refuse even this, and the attempt must still be able to end. */
async function keep({ repo }: Context, task: string, dir: string, found: readonly UnsavedFile[]) {
  const paths = found.map(({ path }) => path);
  const { files } = readLooseFiles(dir, paths, MOST_KEPT_BYTES);
  return { files, ref: await keepFiles(repo, `${LEFTOVERS}/${task}/unsaved-`, files).catch(() => undefined) };
}

/** Finds the work that a snapshot lacks. A cell's is put under a ref, and that in a user's `checkout` left where it is. */
export async function keepUnsaved(
  context: Context,
  unit: Unit,
  snapshot: Pick<Search, "commit" | "refused">,
  checkout?: string,
): Promise<Unsaved | undefined> {
  const found = await unsavedIn(context, unit, snapshot, checkout);
  if (found.length === 0) return undefined;
  const cell = checkout === undefined ? context.cells.find(unit.id) : undefined;
  const kept = cell && (await keep(context, unit.id, cell.path, found));
  return { files: found.slice(0, MOST_NAMED), count: found.length, ref: kept?.ref };
}

/** Makes the unit's cell `commit`, and carries its unsaved work over. Without that it would next pass as if whole. */
export async function resetKeepingUnsaved(context: Context, unit: Unit, commit: string): Promise<void> {
  const { id, snapshot, course } = unit;
  const cell = context.cells.find(id);
  const found = snapshot && course?.next !== "measure" ? await unsavedIn(context, unit, { commit: snapshot }) : [];
  if (!cell || !snapshot || found.length === 0) return context.cells.reset(id, commit);
  const { files } = await keep(context, id, cell.path, found);
  // The copy of a file that the move changes would undo that change.
  const overtaken = await changedPaths(context.repo, snapshot, commit);
  const carried = files.filter(({ path }) => !overtaken.some((changed) => isWithin(path, changed)));
  await context.cells.reset(id, commit);
  writeLooseFiles(cell.path, carried);
}
