import { buildStack } from "@flywheel-factory/landing";
import type { Unit } from "@flywheel-factory/ledger";
import { refused } from "../../basics/error.js";
import type { Context } from "../../run/context.js";
import { lacksLanding } from "../../run/lacks-landing.js";
import { canBuildOn, unlandedNeeds } from "../../schedule/landable.js";
import { changeOf } from "./change.js";

/** A commit to work on, and the needs that are in it without being on the branch. */
export interface StartingPoint {
  readonly base: string;
  readonly stacked_on?: Unit["stackedOn"];
}

/** Why the unit cannot go on `tip`, if that has lost one of its landed needs, as after a reset. */
export async function lostNeed({ repo, ledger }: Context, unit: Unit, tip: string) {
  for (const need of unit.header.Needs) {
    const commit = ledger.floor().unit(need)?.landed?.commit;
    if (!commit || !(await lacksLanding(repo, tip, commit))) continue;
    const again = `flywheel log --task ${need} --kind planned --replan`;
    return {
      reason: `it needs ${need}, which landed as ${commit.slice(0, 12)}, and is not in this branch`,
      fix: `merge that commit, or build it again: ${again}`,
    };
  }
  return undefined;
}

/** `tip`, with the work of the unit's needs that have passed and not landed on top. */
export async function startingPointOf(
  context: Context,
  unit: Unit,
  tip: string,
  signal?: AbortSignal,
): Promise<StartingPoint> {
  const lost = await lostNeed(context, unit, tip);
  if (lost) throw refused("needs", lost.reason, lost.fix);
  const needs = unlandedNeeds(context.ledger.floor(), unit).filter(canBuildOn);
  if (needs.length === 0) return { base: tip };
  const changes = needs.map((need) => ({ ...changeOf(context, need, signal), draft: true }));
  const { layers, conflicts } = await buildStack(context.repo, tip, changes);
  const [conflict] = conflicts;
  if (conflict) {
    const { id } = conflict.change;
    throw refused("stacked", `it needs ${id}, which has a conflict to settle first`, `flywheel land ${id} --merge`);
  }
  return {
    base: layers.at(-1)?.commit ?? tip,
    stacked_on: Object.fromEntries(changes.map(({ id, snapshot }) => [id, snapshot])),
  };
}
