import type { Context } from "../run/context.js";
import { openAccount } from "./account.js";
import { type LineOrders, openLine } from "./line.js";
import { observerOf } from "./observe.js";
import type { Outcome } from "./outcome.js";
import { performerOf } from "./perform.js";
import { openRest } from "./rest.js";

/** Observes, decides, performs and rests, until nothing can move. */
export async function workTheLine(context: Context, orders: LineOrders): Promise<Outcome> {
  const line = openLine(context, orders);
  const [observe, performer, rest] = [await observerOf(line), performerOf(line), openRest(line)];
  const account = openAccount(line);
  try {
    for (let wasIdle = false; ; ) {
      line.failure.signal.throwIfAborted();
      const seen = await observe(wasIdle);

      const actions = context.decide(seen.floor, seen.world, context.config, seen.now);
      const decidedAt = performance.now();

      const due = performer.dueAmong(actions, seen.world);
      if (due.length > 0 && account.isUnannounced()) {
        // The ledger may move while this is written, so the units are then decided again.
        await account.announce();
        continue;
      }
      performer.start(due);
      account.tell(seen, actions);

      const isIdle: boolean = (await rest(seen, actions, decidedAt)) === "idle";
      // The drive ends on its second idle tick in a row, which has looked for a last brief.
      if (isIdle && (wasIdle || line.signal.aborted)) return account.outcome(seen, actions);
      wasIdle = isIdle;
    }
  } finally {
    line.failure.abort();
    await Promise.all([performer.finished(), line.base.checking(), orders.forge?.polling()]);
  }
}
