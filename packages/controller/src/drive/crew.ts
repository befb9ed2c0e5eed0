import type { Context } from "../context.js";
import type { Action, ActionKind } from "../decide/actions.js";
import type { Assignment } from "../routing/assign.js";
import type { DriveOptions } from "./options.js";
import { perform, performLandings, type Setback } from "./perform.js";

interface Orders extends Pick<DriveOptions, "ship" | "onActivity"> {
  readonly branch: string;
  readonly signal: AbortSignal;
  /** Called as each unit's action ends. */
  onSettled(task: string, setback: Setback | undefined): void;
  /** Called with what no unit can be held for, such as the loss of the ledger. */
  onFault(error: unknown): void;
}

/** The actions that one drive has under way. */
export function openCrew(context: Context, { branch, signal, ship, onActivity, onSettled, onFault }: Orders) {
  const busy = new Map<string, ActionKind>();
  const starting = new Map<string, Assignment>();
  const activity = new Map<string, string>();
  const pending = new Set<Promise<void>>();

  function settle(task: string, setback: Setback | undefined): void {
    for (const each of [busy, starting, activity]) each.delete(task);
    onSettled(task, setback);
  }

  function track(work: Promise<void>): void {
    const ended: Promise<void> = work.catch(onFault).then(() => void pending.delete(ended));
    pending.add(ended);
  }

  function startOne(action: Action): void {
    const tell = (line: string) => {
      activity.set(action.task, line);
      onActivity?.(action, line);
    };
    track(perform(context, action, { branch, signal, onActivity: tell }).then((back) => settle(action.task, back)));
  }

  return {
    busy: busy as ReadonlyMap<string, ActionKind>,
    starting: starting as ReadonlyMap<string, Assignment>,
    /** What each unit's agent did last. */
    activity: activity as ReadonlyMap<string, string>,
    /** The landings among the actions go as one queue. */
    start(actions: readonly Action[]): void {
      for (const action of actions) {
        busy.set(action.task, action.kind);
        if (action.assignment) starting.set(action.task, action.assignment);
        if (action.kind !== "LAND") startOne(action);
      }
      const landings = actions.filter(({ kind }) => kind === "LAND");
      if (landings.length > 0) track(performLandings(context, landings, { branch, signal, ship }, settle));
    },
    finished: () => Promise.all(pending),
  };
}
