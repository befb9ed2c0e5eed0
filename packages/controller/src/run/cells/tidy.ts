import { rmSync } from "node:fs";
import { join } from "node:path";
import { isClosed, type Unit } from "@flywheel-factory/ledger";
import { treeOf } from "@flywheel-factory/workcell";
import { updateRefs } from "@flywheel-factory/workcell/internal";
import { checkpointRef, LEFTOVERS } from "../../basics/layout.js";
import { namesIn } from "../../basics/names-in.js";
import type { Context } from "../context.js";
import { isLeased, withLease } from "../lease.js";
import { hasGoWorktree } from "../take-over.js";
import { keepUnsaved } from "../unsaved/keep.js";

const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, n) => `${prefix}${n + 1}`);

/** Every checkpoint that the unit may have. Asking git for the list would take a process for each landing. */
const checkpointsOf = ({ id, attempts: { r, c } }: Unit) =>
  ["base", "by-hand", ...numbered("r", r), ...numbered("c", c)].map((name) => checkpointRef(id, name));

/** A commit of the unit's cell, if a person has changed it after `known`. */
export async function leftoversIn({ repo, cells }: Context, unit: Unit, known: string | undefined) {
  if (!cells.find(unit.id) || !unit.base || !known) return undefined;
  if (await cells.stillHolds(unit.id, known)) return undefined;
  const { commit, tree } = await cells.snapshot(unit.id, { parent: unit.base, message: `${unit.id} leftovers` });
  return tree === (await treeOf(repo, known)) ? undefined : commit;
}

/** Keeps that commit, and returns the ref that holds it. */
export async function keepLeftovers(context: Context, unit: Unit, known: string | undefined) {
  const commit = await leftoversIn(context, unit, known);
  if (!commit) return undefined;
  const ref = `${LEFTOVERS}/${unit.id}/${commit.slice(0, 12)}`;
  await context.repo.git(["update-ref", ref, commit]);
  return ref;
}

/**
 * Gives the unit's cell back, once nothing in it can be lost, and returns the ref that keeps any late edits. The
 * claim goes last, so that a closed unit with a claim always means that this has still to finish.
 */
export async function tidy(context: Context, unit: Unit): Promise<string | undefined> {
  if (hasGoWorktree(context, unit.id)) return undefined;
  const kept = await keepLeftovers(context, unit, unit.pass?.commit ?? unit.snapshot ?? unit.base);
  const commit = unit.snapshot;
  const unsaved = commit && !unit.attempt?.inPlace ? await keepUnsaved(context, unit, { commit }) : undefined;
  // Thousands of refs would slow the user's git, and the branch now holds the work, unless a review set some aside.
  const { landed, course } = context.ledger.floor().unit(unit.id) ?? {};
  const setWorkAside = course?.decisions.some(({ decision }) => decision === "pivot" || decision === "reduce");
  if (landed && !setWorkAside) await updateRefs(context.repo, checkpointsOf(unit), undefined);
  rmSync(join(context.layout.links, unit.id), { force: true });
  await context.cells.release(unit.id);
  return kept ?? unsaved?.ref;
}

/** Finishes the tidying that a crash cut short. */
export async function tidyClosed(context: Context): Promise<void> {
  const { cells, layout } = context;
  // A link outlives its claim if another unit has taken the cell since.
  for (const task of new Set([...cells.owners(), ...namesIn(layout.links)])) {
    const unit = context.ledger.floor().unit(task);
    if (unit && isClosed(unit) && !isLeased(context, task)) await withLease(context, task, () => tidy(context, unit));
  }
}
