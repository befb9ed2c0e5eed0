import { isLocked, type Lock, tryLock } from "@flywheel-factory/workcell";
import { refused } from "../basics/error.js";
import type { Context } from "./context.js";

/** Whether some live process, this one included, is working on the unit. */
export const isLeased = ({ layout }: Pick<Context, "layout">, task: string): boolean => isLocked(layout.lease(task));

/** The lease is a kernel lock, so a holder's death frees it at once. */
export function takeLease({ layout }: Pick<Context, "layout">, task: string): Lock {
  const lease = tryLock(layout.lease(task));
  if (!lease) throw refused("in-flight", `another command is working on ${task}`, `flywheel wait ${task}`);
  return lease;
}

/** Gives one station the unit to itself. */
export async function withLease<T>(context: Context, task: string, work: (lease: Lock) => Promise<T>): Promise<T> {
  const lease = takeLease(context, task);
  try {
    return await work(lease);
  } finally {
    lease.release();
  }
}
