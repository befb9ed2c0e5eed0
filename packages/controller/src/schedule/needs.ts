import { checkNeeds } from "@flywheel-factory/brief";
import type { Floor, Unit } from "@flywheel-factory/ledger";
import { heldBy, type Step, type World, waiting } from "./actions.js";
import { canBuildOn, changedNeed, needsToLand, unlandedNeeds } from "./landable.js";
import { needWait } from "./waits/wait-of.js";

/** What a unit's needs keep it from, on one tick. */
export function openNeeds(floor: Floor, world: World) {
  const graph = new Map<string, readonly string[]>();
  for (const { id, header } of floor.open.values()) if (header.Needs.length > 0) graph.set(id, header.Needs);
  const problems = checkNeeds(graph, (id) => world.held.has(id) || floor.unit(id) !== undefined);
  const landing = new Set<string>();

  function waitFor(unit: Unit, need: string): Step {
    const status = floor.unit(need)?.status;
    if (status === "rejected") return { kind: "BLOCK", reason: `it needs ${need}, which was rejected` };
    return waiting(status ? needWait(floor, unit, need) : { kind: "need", need, status: "refused" }, unit.id);
  }

  return {
    /** Work can start on needs that have passed, and are not about to be moved. */
    beforeWork(unit: Unit): Step | undefined {
      const problem = problems.get(unit.id);
      if (problem) return heldBy({ reason: problem.message, fix: problem.fix });
      const need =
        unit.header.Needs.find((id) => !canBuildOn(floor.unit(id))) ??
        unlandedNeeds(floor, unit).find((each) => !canBuildOn(each) || changedNeed(floor, each))?.id;
      return need === undefined ? undefined : waitFor(unit, need);
    },
    /** It lands only with its needs, or after them. */
    beforeLanding(unit: Unit): Step | undefined {
      const need = needsToLand(floor, unit).find((id) => !landing.has(id));
      return need === undefined || unit.landing ? undefined : waitFor(unit, need);
    },
    landsNow: ({ id }: Unit) => void landing.add(id),
  };
}
