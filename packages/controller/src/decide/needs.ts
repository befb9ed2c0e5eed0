import { checkNeeds } from "@flywheel-factory/brief";
import type { Floor, Unit } from "@flywheel-factory/ledger";
import type { Step, World } from "./actions.js";
import { changedFooting, isFooting, needsToLand, unlandedNeeds } from "./landable.js";

/** What a unit's needs keep it from, on one tick. */
export function openNeeds(floor: Floor, world: World) {
  const graph = new Map<string, readonly string[]>();
  for (const { id, header } of floor.open.values()) if (header.Needs.length > 0) graph.set(id, header.Needs);
  const problems = checkNeeds(graph, (id) => world.held.has(id) || floor.unit(id) !== undefined);
  const landing = new Set<string>();

  function waitFor(need: string): Step {
    const status = floor.unit(need)?.status;
    if (status === "rejected") return { kind: "BLOCK", reason: `it needs ${need}, which was rejected` };
    if (status === "withdrawn") {
      const fix = `withdraw it too, take the need out of its brief, or: flywheel log --task ${need} --kind planned --replan`;
      return { kind: "HOLD", reason: `it needs ${need}, which was withdrawn`, fix };
    }
    return {
      kind: "WAIT",
      reason: `it needs ${need}, ${status ? `which has not landed (${status})` : "whose brief was refused"}`,
    };
  }

  return {
    /** Work can start on needs that have passed, and are not about to be moved. */
    beforeWork(unit: Unit): Step | undefined {
      const problem = problems.get(unit.id);
      if (problem) return { kind: "HOLD", reason: problem.message, fix: problem.fix };
      const need =
        unit.header.Needs.find((id) => !isFooting(floor.unit(id))) ??
        unlandedNeeds(floor, unit).find((each) => !isFooting(each) || changedFooting(floor, each))?.id;
      return need === undefined ? undefined : waitFor(need);
    },
    /** It lands only with its needs, or after them. */
    beforeLanding(unit: Unit): Step | undefined {
      const need = needsToLand(floor, unit).find((id) => !landing.has(id));
      return need === undefined || unit.landing ? undefined : waitFor(need);
    },
    landsNow: ({ id }: Unit) => void landing.add(id),
  };
}
