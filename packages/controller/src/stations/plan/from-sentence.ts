import { FactoryError } from "../../basics/error.js";
import type { Context } from "../../run/context.js";
import { collision } from "../../schedule/collision.js";
import { couldRunTogether } from "./order.js";
import type { PlannerJob } from "./planner-job.js";
import { type Proposed, readProposal } from "./proposal.js";

function collisions({ config }: Context, units: readonly Proposed[]): string[] {
  const needs = new Map(units.map(({ id, brief }) => [id, brief.header.Needs]));
  return units.flatMap((unit, index) =>
    units.slice(0, index).flatMap((earlier) => {
      const shared = collision(config, unit.brief.header.Owns, earlier.brief.header.Owns);
      return shared && couldRunTogether(needs, unit.id, earlier.id)
        ? `units ${earlier.id} and ${unit.id} could run together, and both own ${shared} (give it to one, or let one need the other)`
        : [];
    }),
  );
}

/** A goal in words, for which the planner writes whole briefs. */
export function fromSentence(context: Context, sentence: string): PlannerJob {
  const title = sentence.replace(/\s+/g, " ").trim();
  if (!title) throw new FactoryError("usage", "the goal is empty", 'say it in a sentence: "Users can log in"');
  return {
    title,
    text: title,
    prompts: ["planner"],
    view: { goal: sentence.trim() },
    read({ units: answer }) {
      const units = readProposal(answer);
      return { units, problems: collisions(context, units), notes: [] };
    },
  };
}
