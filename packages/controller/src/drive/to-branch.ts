import type { Context } from "../run/context.js";
import { sendToStations } from "../stations/index.js";
import { openAccount } from "./account.js";
import { watchBase } from "./base-watch.js";
import { HOLD_MS, openHolds } from "./holds.js";
import { openLine } from "./line.js";
import { observerOf } from "./observe.js";
import type { LineOrders } from "./orders.js";
import type { Outcome } from "./outcome.js";
import { openRest } from "./rest.js";
import { type Tick, workTheLine } from "./tick.js";

/** Works the whole line, from the briefs to the target branch. */
export async function workToBranch(context: Context, orders: LineOrders): Promise<Outcome> {
  const { target, service, watch, ship, forge } = orders;
  const line = openLine(context, service?.holds ?? openHolds(watch ? HOLD_MS : undefined), orders.signal);
  const base = watchBase(line, target.branch);
  const tick: Tick = {
    observe: await observerOf(line, base, orders),
    decide: ({ floor, world, now }) => context.decide(floor, world, context.config, now),
    perform: (due, onSettled) =>
      sendToStations(context, due, {
        ...{ onto: target.branch, signal: line.signal, ship, onSettled },
        onActivity(action, text) {
          line.activity.set(action.task, text);
          orders.onActivity?.(action, text);
        },
      }),
    rest: openRest(line, base, orders),
  };
  const account = openAccount(line, orders);
  try {
    const { seen, actions } = await workTheLine(line, tick, account);
    return await account.outcome(seen, actions);
  } finally {
    await Promise.all([base.checking(), forge?.polling()]);
  }
}
