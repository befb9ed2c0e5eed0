import type { Floor, Goal, Ledger, Status } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import { textIn } from "./fields.js";

/** A goal with its units: those that it requires, and those that were planned towards it. */
export interface GoalProgress extends Goal {
  readonly units: readonly { readonly task: string; readonly status: Status | "unplanned" }[];
  readonly landed: number;
}

export function requireGoal<G extends Goal>({ goals }: { readonly goals: readonly G[] }, id: string): G {
  const goal = goals.find((each) => each.id === id);
  if (goal) return goal;
  throw new FactoryError("not-found", `there is no goal "${id}"`, "flywheel goal list");
}

/** Which goal each unit was last planned towards, and how it closed. The floor would load every closed unit for this. */
function linksOf(ledger: Ledger, { goals }: Floor) {
  const required = new Set(goals.flatMap((goal) => goal.required));
  const towards = new Map<string, string>();
  const closed = new Map<string, Status>();
  for (const entry of goals.length > 0 ? ledger.stream() : []) {
    const { task, kind } = entry;
    const goal = kind === "planned" ? textIn(entry, "goal_id") : undefined;
    if (goal) towards.set(task, goal);
    if (["landed", "withdrawn", "reverted"].includes(kind) && (towards.has(task) || required.has(task)))
      closed.set(task, kind === "landed" ? kind : "withdrawn");
  }
  return { towards, closed };
}

/** Every goal, oldest first. */
export function goalsOf(ledger: Ledger): GoalProgress[] {
  const floor = ledger.floor();
  const { towards, closed } = linksOf(ledger, floor);
  const tasks = new Map(floor.goals.map(({ id, required }) => [id, new Set(required)]));
  for (const [task, goal] of towards) tasks.get(goal)?.add(task);
  return floor.goals.map((goal) => {
    const units = Array.from(tasks.get(goal.id) ?? [], (task) => ({
      task,
      status: floor.open.get(task)?.status ?? closed.get(task) ?? ("unplanned" as const),
    }));
    return { ...goal, units, landed: units.filter(({ status }) => status === "landed").length };
  });
}
