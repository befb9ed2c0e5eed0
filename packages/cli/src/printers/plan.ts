import type { Plan, PlannedUnit } from "@flywheel-factory/controller";
import { plural } from "@flywheel-factory/tui";
import { holdLines } from "./hold.js";

/** Each unit hangs under the last of the plan's units that it needs. */
function branches(units: readonly PlannedUnit[], parent: string | undefined, indent: string): string[] {
  const parentOf = ({ needs }: PlannedUnit) => units.findLast(({ id }) => needs.includes(id))?.id;
  const children = units.filter((unit) => parentOf(unit) === parent);
  return children.flatMap(({ id, title, status = "planned", owns, needs, gates, hold }, index) => {
    const isLast = index === children.length - 1;
    const under = `${indent}${isLast ? "   " : "│  "}`;
    const below = branches(units, id, under);
    const details = [
      `owns  ${owns.join(", ") || "none"}`,
      ...(needs.some((need) => need !== parent) ? [`needs ${needs.join(", ")}`] : []),
      ...gates.map((gate) => `gate  ${gate}`),
      ...holdLines(hold, id),
    ];
    return [
      `${indent}${isLast ? "└─" : "├─"} ${id}${title ? `: ${title}` : ""}${status === "planned" ? "" : ` (${status})`}`,
      ...details.map((detail) => `${under}${below.length > 0 ? "│" : " "} ${detail}`),
      ...below,
    ];
  });
}

export const askingLine = ({ id, rounds }: Plan["goal"]): string =>
  rounds ? `asking the planner what ${id} still lacks (round ${rounds})` : `asking the planner for the units of ${id}`;

export function planLines({ result, goal, units, notes, hold }: Plan): string[] {
  const count = plural(units.length, "unit");
  const endings = {
    planned: `planned ${count}, with briefs in .flywheel/briefs/`,
    known: hold ? [] : `this goal was planned before and is ${goal.status}; to plan it afresh, give it a new --id`,
    "dry-run": hold
      ? "a dry run records no question, so put the answer in the goal or its file"
      : `a dry run: ${count}, and no goal or brief was written`,
    question: [],
    done: "no item is open, so there is nothing to plan",
  };
  return [
    result === "done" ? goal.title : `goal ${goal.id}: ${goal.title}`,
    ...branches(units, undefined, ""),
    ...goal.acceptance.map((command) => `accept  ${command}`),
    ...notes.map((note) => `note    ${note}`),
    ...(goal.assumptions ?? []).map((assumption) => `assumes ${assumption}`),
    ...holdLines(hold),
  ].concat(endings[result]);
}
