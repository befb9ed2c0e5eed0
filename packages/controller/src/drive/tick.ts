import type { Action } from "../schedule/actions.js";
import type { Account } from "./account.js";
import type { Line, Observation } from "./line.js";
import { performerOf, type Start } from "./perform.js";

/** Whether the line has nothing under way, and nothing to wait for. */
export type Rested = "working" | "idle";

/** The four parts of a tick. `to-branch.ts` has those of `drive` and `controller`, and `supervise.ts` its own. */
export interface Tick {
  /** With `everything`, nothing is passed over for having been looked at just now. */
  observe(everything: boolean): Observation | Promise<Observation>;
  decide(seen: Observation): readonly Action[];
  readonly perform: Start;
  /** Lasts until there may be something to do. */
  rest(seen: Observation, actions: readonly Action[], decidedAt: number): Promise<Rested>;
}

/** Observes, decides, performs and rests, until nothing can move. Returns what it saw and decided last. */
export async function workTheLine(line: Line, { observe, decide, perform, rest }: Tick, account?: Account) {
  const performer = performerOf(line, perform);
  try {
    for (let wasIdle = false; ; ) {
      line.failure.signal.throwIfAborted();
      const seen = await observe(wasIdle);

      const actions = decide(seen);
      const decidedAt = performance.now();

      const due = performer.dueAmong(actions, seen.world);
      if (due.length > 0 && account?.isUnannounced()) {
        // The ledger may move while this is written, so the units are then decided again.
        await account.announce();
        continue;
      }
      performer.start(due);
      account?.tell(seen, actions);

      const isIdle: boolean = (await rest(seen, actions, decidedAt)) === "idle";
      // It ends on its second idle tick in a row, which has looked for a last brief.
      if (isIdle && (wasIdle || line.signal.aborted)) return { seen, actions };
      wasIdle = isIdle;
    }
  } finally {
    line.failure.abort();
    await performer.finished();
  }
}
