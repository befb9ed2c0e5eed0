import { FactoryError, refused } from "../../basics/error.js";
import { visibleLine } from "../../basics/visible.js";
import type { RecordContext } from "../../record/context.js";
import { historyOf } from "./history.js";
import { writeLearnings } from "./view.js";

/** Records that a learning, or a rejected direction, is no longer to be passed on. */
export async function dismissLearning(
  context: RecordContext,
  id: string,
  { reason, session }: { readonly reason: string; readonly session?: string },
): Promise<{ id: string; reason: string }> {
  const note = visibleLine(reason);
  if (!note) throw new FactoryError("usage", "a dismissal needs a reason", "give --reason some text");
  const floor = context.ledger.floor();
  const learning = historyOf(context.ledger).learnings.find((each) => each.id === id);
  const found = learning ?? floor.learned.lessons.find((each) => each.id === id);
  const fix = "flywheel feedback lists them";
  if (!found) throw new FactoryError("not-found", `there is no learning or rejected direction "${id}"`, fix);
  if (learning?.dismissed !== undefined)
    throw refused("feedback", `${id} is dismissed already: ${learning.dismissed}`, fix);
  // An imported learning may name a task that never was a unit.
  await context.record([{ task: floor.unit(found.task)?.id ?? "", kind: "dismissed", id, note, session }]);
  writeLearnings(context);
  return { id, reason: note };
}
