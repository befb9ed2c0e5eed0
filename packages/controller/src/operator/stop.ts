import type { Status } from "@flywheel-factory/ledger";
import type { Signature } from "../record/signature.js";
import { type Context, requireUnit } from "../run/context.js";
import { inTurn } from "../run/in-turn.js";
import { isLeased } from "../run/lease.js";
import { markLost } from "../run/mark-lost.js";
import type { Hold } from "../schedule/waits/hold.js";
import { holdOf } from "../schedule/waits/table.js";
import { waitOf } from "../schedule/waits/wait-of.js";

/** A unit that is stopped, and the snapshot that has its work. */
export interface Stopped {
  readonly task: string;
  readonly status: Status;
  readonly snapshot?: string;
  /** Why it waits now, and what lets it go on. */
  readonly hold: Hold;
}

/** Who stops a unit and why, and what ends the wait for its agent. */
export type StopOptions = Signature & { signal?: AbortSignal };

/** Stops a unit's agent, in whichever process it runs, and waits until its work is kept. Gates run to their end. */
export async function stop(context: Context, task: string, options: StopOptions = {}): Promise<Stopped> {
  const { session = "lead", note, signal } = options;
  await context.record(() => {
    const { stopped, unapproved, status } = requireUnit(context, task);
    // A stop would hide what it waits for, and the retry that ends one would throw a question or a decision away.
    const waitsAlready = (unapproved || status === "blocked" || status === "rejected") && !isLeased(context, task);
    return stopped || waitsAlready ? [] : [{ task, kind: "stopped", session, note }];
  });
  await inTurn(context.layout.lease(task), { signal }, () => markLost(context, task));
  const unit = requireUnit(context, task);
  const hold = holdOf(waitOf(context.ledger.floor(), unit), task);
  return { task, status: unit.status, snapshot: unit.snapshot, hold };
}
