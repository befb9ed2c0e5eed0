import { spentSince } from "../record/totals.js";
import type { Action } from "../schedule/actions.js";
import type { Line, Observation } from "./line.js";
import type { LineOrders } from "./orders.js";
import { driveAgain, type Outcome, outcomeOf } from "./outcome.js";

/** What a drive says of itself: on the record, as it goes, and at its end. */
export function openAccount({ context, busy, activity }: Line, orders: LineOrders) {
  const { target, service, notifier, onProgress } = orders;
  const { totals: before, position: since } = context.ledger.floor();
  const { spentBefore = before.spend } = orders;
  const seen = new Set<string>();
  // A drive that finds nothing to do must not take the last one's place in the report.
  let isAnnounced = !!service;
  return {
    isUnannounced: () => !isAnnounced,
    async announce(): Promise<void> {
      isAnnounced = true;
      await context.record([{ task: "", kind: "drive_started", branch: target.branch }]);
    },
    tell({ floor, world }: Observation, actions: readonly Action[]): void {
      for (const task of floor.open.keys()) seen.add(task);
      notifier.announceNews(floor);
      const [landed, spend] = [floor.totals.landed - before.landed, spentSince(floor, spentBefore)];
      onProgress?.({ floor, actions, busy: new Set([...world.busy.keys(), ...busy.keys()]), activity, landed, spend });
    },
    outcome({ world: { held } }: Observation, actions: readonly Action[]): Promise<Outcome> {
      const ending = { target, again: driveAgain(orders), interrupted: !!orders.signal?.aborted };
      return outcomeOf(context, { ...ending, since, seen, actions, held, spentBefore });
    },
  };
}

export type Account = ReturnType<typeof openAccount>;
