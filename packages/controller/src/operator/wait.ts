import { setTimeout } from "node:timers/promises";
import { type Finish, isInFlight } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import { type Context, requireUnit } from "../run/context.js";
import { isLeased } from "../run/lease.js";

/** How long and how often to look. */
export interface WaitOptions {
  readonly timeoutMs?: number;
  readonly intervalMs?: number;
  readonly signal?: AbortSignal;
}

/** How a unit's latest attempt ended. `lost` is a death; `none` is a unit that stopped without ever running. */
export interface Ending {
  readonly task: string;
  readonly attempt?: string;
  readonly reason: Finish["reason"] | "lost" | "none";
  readonly rc?: number;
}

function endingOf(context: Context, task: string): Ending | undefined {
  requireUnit(context, task);
  // The lease is read first: an attempt records its end before it lets go.
  if (isLeased(context, task)) return undefined;
  const unit = requireUnit(context, task);
  if (unit.status === "planned" || (isInFlight(unit) && isLeased(context, task))) return undefined;
  const { id: attempt, finish } = unit.attempt ?? {};
  return { task, attempt, reason: finish?.reason ?? (attempt ? "lost" : "none"), rc: finish?.rc };
}

/** Yields each unit as its attempt ends. A unit that is only planned is waited for too. */
export async function* wait(
  context: Context,
  tasks: readonly string[],
  options: WaitOptions = {},
): AsyncGenerator<Ending> {
  const { timeoutMs = Number.POSITIVE_INFINITY, intervalMs = 200, signal } = options;
  const deadline = performance.now() + timeoutMs;
  const waiting = new Set(tasks);
  for (;;) {
    for (const task of waiting) {
      const ending = endingOf(context, task);
      if (ending && waiting.delete(task)) yield ending;
    }
    if (waiting.size === 0) return;
    const left = deadline - performance.now();
    if (left <= 0) throw new FactoryError("timeout", `still waiting for ${[...waiting].join(", ")}`, "flywheel status");
    await setTimeout(Math.min(intervalMs, left), undefined, { signal });
  }
}
