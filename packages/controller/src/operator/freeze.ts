import { type Draft, freezeOf, type Unit } from "@flywheel-factory/ledger";
import { refused } from "../basics/error.js";
import type { RecordContext } from "../record/context.js";

/** Who freezes the factory, why, and for how long. */
export interface SuspendOptions {
  readonly session: string;
  readonly reason: string;
  readonly until?: Date;
  /** Also stop the agents that are running, keeping their work. */
  readonly stop?: boolean;
}

/** Freezes the factory. It replaces any freeze that is in force. */
export async function suspend(context: RecordContext, { session, reason: note, until, stop }: SuspendOptions) {
  const event: Draft<"suspended"> = {
    task: "",
    kind: "suspended",
    session,
    note,
    until: until?.toISOString(),
    stop: stop || undefined,
  };
  await context.record([event]);
  return event;
}

function isResumable({ status, stopped, attempt }: Unit): boolean {
  const reason = attempt?.finish?.reason;
  return (
    status === "finished" && !stopped && !attempt?.inPlace && (reason === "suspended" || reason === "rate-limited")
  );
}

/** Ends a freeze, and returns the units that it cut short. To end the factory's own is to say that the limits have lifted. */
export async function resume(
  context: RecordContext,
  { session, note }: { session: string; note?: string },
): Promise<string[]> {
  await context.record((floor) => {
    const freeze = freezeOf(floor, context.now());
    if (!freeze) throw refused("suspended", "the factory is not frozen", "flywheel status");
    const lifted = freeze.reason
      ? floor.pauses.map(({ account, model }): Draft => ({ task: "", kind: "unpaused", account, model }))
      : [];
    return [{ task: "", kind: "unsuspended", session, note }, ...lifted];
  });
  return [...context.ledger.floor().open.values()].filter(isResumable).map(({ id }) => id);
}
