import type { Action, World } from "../schedule/actions.js";
import { endingOf, holdOf } from "../schedule/waits/table.js";
import { waitOf } from "../schedule/waits/wait-of.js";
import type { Context } from "./context.js";
import { heldOutside } from "./held-outside.js";
import { observe } from "./observe.js";

/** The scheduler's actions, as a person is told them. A drive would try some again, to no end until something is mended. */
export function nextSteps(context: Pick<Context, "config" | "ledger" | "now" | "decide">, world: World): Action[] {
  const floor = context.ledger.floor();
  return context.decide(floor, world, context.config, context.now()).map((action) => {
    const { kind, task, attempt } = action;
    const unit = kind === "HOLD" || world.busy.has(task) ? undefined : floor.open.get(task);
    const wait = unit && waitOf(floor, unit);
    return wait && endingOf(wait) === "mending" ? { kind: "HOLD", task, attempt, ...holdOf(wait, task) } : action;
  });
}

/** The same, after a look at the processes, the briefs and the branch. */
export async function stepsNow(context: Context): Promise<Action[]> {
  const held = await heldOutside(context);
  return nextSteps(context, observe(context, context.ledger.floor(), { held }));
}
