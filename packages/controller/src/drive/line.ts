import { setMaxListeners } from "node:events";
import type { Floor } from "@flywheel-factory/ledger";
import type { Context } from "../run/context.js";
import { observe } from "../run/observe.js";
import type { ActionKind, World } from "../schedule/actions.js";
import type { Assignment } from "../schedule/routing/assign.js";
import type { Holds } from "./holds.js";

/** The factory at one moment. */
export interface Observation {
  readonly floor: Floor;
  readonly world: World;
  readonly now: Date;
  /** When it was taken, by `performance.now()`. */
  readonly takenAt: number;
}

/** What the four parts of a tick share. */
export function openLine(context: Context, holds: Holds, stop?: AbortSignal) {
  // Our own stop joins the caller's, so that no agent outlives a drive that fails.
  const failure = new AbortController();
  const signal: AbortSignal = AbortSignal.any([failure.signal, ...(stop ? [stop] : [])]);
  setMaxListeners(0, signal);
  let news = new AbortController();
  const wake = () => news.abort();
  signal.addEventListener("abort", wake);
  const [busy, starting] = [new Map<string, ActionKind>(), new Map<string, Assignment>()];
  return {
    ...{ context, holds, signal, failure, wake },
    /** The actions that are under way, who runs each that is starting an agent, and what each agent did last. */
    ...{ busy, starting, activity: new Map<string, string>() },
    /** Aborts once something has happened since the last `look`. */
    news: (): AbortSignal => news.signal,
    /** The factory as it is now. What the caller knows to be `held` joins the line's own holds. */
    look(knownOf: (floor: Floor) => Partial<World> = () => ({})): Observation {
      news = new AbortController();
      const [floor, now, takenAt] = [context.ledger.floor(), context.now(), performance.now()];
      const known = knownOf(floor);
      const own = { ...known, ...holds.current(floor, now, known.held), busy, starting };
      return { floor, now, takenAt, world: observe(context, floor, own) };
    },
  };
}

export type Line = ReturnType<typeof openLine>;
