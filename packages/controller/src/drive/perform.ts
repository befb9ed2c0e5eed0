import { type Action, STATION_ORDER, type World } from "../schedule/actions.js";
import { PERFORM } from "../stations/index.js";
import type { Orders } from "../stations/station.js";
import type { Line } from "./line.js";

/** Gives the third part of a tick, which sends units to their stations and does not wait for them. */
export function performerOf(line: Line) {
  const { context, holds, signal, busy, starting, activity } = line;
  const { target, ship, onActivity } = line.orders;
  const pending = new Set<Promise<void>>();
  const orders: Orders = {
    ...{ onto: target.branch, signal, ship },
    onActivity(action, text) {
      activity.set(action.task, text);
      onActivity?.(action, text);
    },
    onSettled(task, setback) {
      for (const each of [busy, starting, activity]) each.delete(task);
      if (setback) holds.add(task, setback, context.ledger.floor().unit(task)?.order.updated);
      line.wake();
    },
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
      for (const station of STATION_ORDER) {
        const actions = due.filter(({ kind }) => kind === station);
        for (const work of actions.length > 0 ? PERFORM[station](context, actions, orders) : []) {
          const ended: Promise<void> = work
            .catch((error) => line.failure.abort(error))
            .then(() => void pending.delete(ended));
          pending.add(ended);
        }
      }
    },
    finished: () => Promise.all(pending),
  };
}
