import { buildStack } from "@flywheel-factory/landing";
import type { Unit } from "@flywheel-factory/ledger";
import { refused } from "../../basics/error.js";
import type { Context } from "../../run/context.js";
import { lostNeedsOn } from "../../run/lost-need.js";
import { canBuildOn, unlandedNeeds } from "../../schedule/landable.js";
import { refusalFor } from "../../schedule/waits/table.js";
import { changeOf } from "./change.js";

/** A commit to work on, and the needs that are in it without being on the branch. */
export interface StartingPoint {
  readonly base: string;
  readonly stacked_on?: Unit["stackedOn"];
}

/** `tip`, with the work of the unit's needs that have passed and not landed on top. */
export async function startingPointOf(
  context: Context,
  unit: Unit,
  tip: string,
  signal?: AbortSignal,
): Promise<StartingPoint> {
  const lost = await lostNeedsOn(context, tip)(unit);
  if (lost) throw refusalFor("needs", lost, unit.id);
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
