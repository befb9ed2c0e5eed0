import type { Action, World } from "../schedule/actions.js";
import type { Orders } from "../stations/station.js";
import type { Line } from "./line.js";

/** Starts some actions, and says as each one ends. Its work fails only with what no unit can be held for. */
export type Start = (due: readonly Action[], onSettled: Orders["onSettled"]) => Promise<void>[];

/** Gives the third part of a tick, which starts work and does not wait for it. */
export function performerOf(line: Line, start: Start) {
  const { context, holds, signal, busy, starting, activity } = line;
  const pending = new Set<Promise<void>>();
  const onSettled: Orders["onSettled"] = (task, setback) => {
    for (const each of [busy, starting, activity]) each.delete(task);
    if (setback) holds.add(task, setback, context.ledger.floor().unit(task)?.order.updated);
    line.wake();
  };

  return {
    /** Those of the actions that are to be started now. */
    dueAmong: (actions: readonly Action[], { held }: World) =>
      actions.filter(
        ({ kind, task }) => kind !== "WAIT" && kind !== "HOLD" && !signal.aborted && !busy.has(task) && !held.has(task),
      ),
    start(due: readonly Action[]): void {
      for (const { task, kind, assignment } of due) {
        busy.set(task, kind);
        if (assignment) starting.set(task, assignment);
      }
      for (const work of start(due, onSettled)) {
        const ended: Promise<void> = work
          .catch((error) => line.failure.abort(error))
          .then(() => void pending.delete(ended));
        pending.add(ended);
      }
    },
    finished: () => Promise.all(pending),
  };
}
