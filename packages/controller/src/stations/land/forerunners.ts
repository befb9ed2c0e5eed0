import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Unit } from "@flywheel-factory/ledger";
import { resolveCommit } from "@flywheel-factory/workcell";
import { recipeFor } from "../../run/cells/recipe.js";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { missingEnv } from "../../run/requirements.js";
import { landedIn, readTrailers } from "../../run/trailers.js";

/** A move to the tip, as after a conflict, frees a unit of no gate. Git may have pruned a base that was on no branch. */
export async function startOf({ repo }: Context, unit: Unit) {
  const { startedOn, stackedOn } = unit;
  return startedOn && (await resolveCommit(repo, startedOn.base)) ? startedOn : { base: baseOf(unit), stackedOn };
}

/** The landed units that `tip` has, and that one of `bases` lacks. */
export async function landedSince(context: Context, bases: readonly string[], tip: string): Promise<Unit[]> {
  const { repo, ledger } = context;
  const older = [...new Set(bases)].filter((base) => base !== tip);
  if (older.length === 0) return [];
  const shared =
    older.length === 1
      ? older
      : ((await repo.tryGit(["merge-base", "--octopus", "--all", ...older])).stdout.match(/\S+/g) ?? []);
  const commits = await readTrailers(repo, [tip, "--not", ...shared]);
  // A commit that a person made of a unit's work has no trailer. Only then is all of history read.
  const unnamed = new Set(commits.flatMap(({ commit, tasks }) => (tasks.length > 0 ? [] : commit)));
  const history = unnamed.size > 0 ? [...ledger.floor().units()] : [];
  const byHand = history.flatMap(({ id, landed }) => (unnamed.has(landed?.commit ?? "") ? id : []));
  return landedIn(context, [...commits, { tasks: byHand }]);
}

/** Its gates were approved here, and what its brief needs for them is still there. */
function canBeMeasured(context: Context, { header, provisional, unapproved }: Unit): boolean {
  const { state = [] } = recipeFor(context.config, header);
  const hasState = state.every(({ path, way }) => way === "install" || existsSync(join(context.layout.root, path)));
  return !provisional && !unapproved?.length && hasState && missingEnv(context, header).length === 0;
}

/**
 * The units that have landed since the members started, in the order in which they did. Their gates still count, or
 * whether a member may break one would depend on which of the two was quicker.
 */
export async function forerunnersOf(context: Context, members: readonly Unit[], tip: string): Promise<Unit[]> {
  const starts = await Promise.all(members.flatMap((unit) => (unit.reverts ? [] : startOf(context, unit))));
  const bases = starts.map(({ base }) => base);
  // A need whose snapshot a unit was built on is in its base, though the commit that landed it is not.
  const isNewToOne = ({ id }: Unit) => starts.some(({ stackedOn = {} }) => !Object.hasOwn(stackedOn, id));
  const isLeaving = ({ id }: Unit) => members.some(({ reverts }) => reverts === id);
  return (await landedSince(context, bases, tip))
    .filter((unit) => !unit.reverts && isNewToOne(unit) && !isLeaving(unit) && canBeMeasured(context, unit))
    .sort((a, b) => (a.order.landed ?? 0) - (b.order.landed ?? 0));
}
