import { setMaxListeners } from "node:events";
import type { Spend } from "@flywheel-factory/ledger";
import type { Context } from "../run/context.js";
import type { Target } from "../run/target.js";
import type { ActionKind } from "../schedule/actions.js";
import type { Assignment } from "../schedule/routing/assign.js";
import type { Intake } from "../stations/plan/intake.js";
import { watchBase } from "./base-watch.js";
import type { ForgeWatch } from "./forge/forge-watch.js";
import type { GoalWatch } from "./goal-watch.js";
import { HOLD_MS, type Holds, openHolds } from "./holds.js";
import type { Notifier } from "./notifier.js";
import type { DriveOptions } from "./options.js";

/** How a service's round differs from a drive. It never sits a pause out, since it will come round again. */
export interface Service {
  readonly holds: Holds;
  /** No brief is planned, and no unit started. */
  readonly onlyBegun: boolean;
  /** Every other unit is left as it is. */
  readonly only?: readonly string[];
}

/** What the line is worked with. */
export interface LineOrders extends DriveOptions {
  readonly target: Target;
  readonly intake: Intake;
  readonly notifier: Notifier;
  readonly goalWatch: GoalWatch;
  /** It is there if units land through pull requests. */
  readonly forge?: ForgeWatch;
  readonly service?: Service;
  /** Where its spending is counted from, if a planner has run before the line. */
  readonly spentBefore?: Spend;
}

/** What the four parts of a tick share. */
export function openLine(context: Context, orders: LineOrders) {
  const { target, service, watch } = orders;
  const holds = service?.holds ?? openHolds(watch ? HOLD_MS : undefined);
  // Our own stop joins the caller's, so that no agent outlives a drive that fails.
  const failure = new AbortController();
  const signal: AbortSignal = AbortSignal.any([failure.signal, ...(orders.signal ? [orders.signal] : [])]);
  setMaxListeners(0, signal);
  let news = new AbortController();
  const wake = () => news.abort();
  signal.addEventListener("abort", wake);
  const base = watchBase(context, target.branch, signal, (trouble) => {
    if (trouble) holds.add(target.branch, { ...trouble, holds: "agents" });
    wake();
  });
  return {
    ...{ context, orders, holds, base, signal, failure, wake },
    /** The actions that are under way, who runs each that is starting an agent, and what each agent did last. */
    busy: new Map<string, ActionKind>(),
    starting: new Map<string, Assignment>(),
    activity: new Map<string, string>(),
    /** Aborts once something has happened since `caughtUp`. */
    news: (): AbortSignal => news.signal,
    caughtUp(): void {
      news = new AbortController();
    },
  };
}

export type Line = ReturnType<typeof openLine>;
