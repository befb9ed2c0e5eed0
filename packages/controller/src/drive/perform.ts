import type { Unit } from "@flywheel-factory/ledger";
import { unmeasurable } from "@flywheel-factory/ledger/internal";
import type { Lock } from "@flywheel-factory/workcell";
import { type Context, requireUnit } from "../context.js";
import type { Action, Hold } from "../decide/actions.js";
import { troubleOf } from "../error.js";
import { atStation } from "../stations/at-station.js";
import { auditUnit } from "../stations/audit/audit-unit.js";
import { recordedBrief } from "../stations/briefs.js";
import { review } from "../stations/direct/review.js";
import { dispatch } from "../stations/dispatch/dispatch.js";
import { followBrief, refusalOf } from "../stations/follow-brief.js";
import { inspectReadings } from "../stations/inspect/line-verdict.js";
import { landTogether } from "../stations/land/merge.js";
import { mergeAgain } from "../stations/land/merge-again.js";
import { moveToTip } from "../stations/rebase.js";
import { holdRound } from "../stations/review/round.js";
import { shipInTurn } from "../stations/ship/ship-in-turn.js";
import { measureUnit } from "../stations/validate/validate.js";
import { baseOf } from "../stations/workplace.js";
import { unmeasuredHold } from "../views/blame.js";
import type { DriveOptions } from "./options.js";

/** What a station's end means for the rest of the drive. */
export interface Setback extends Hold {
  /** `unit`, `worker` and `agents` last for this drive, or `until`; `moment` is tried again while other work goes on, and `need` once the branch has moved. */
  readonly holds: "unit" | "worker" | "agents" | "moment" | "rival" | "need";
  /** The worker that can run no more. */
  readonly worker?: string;
  /** The red tip that a unit waits behind. It is tried again once the branch has moved. */
  readonly behind?: string;
}

/** Refusals that end when another process does. */
const PASSING = ["in-flight", "owns", "exclusive", "limits", "quiet", "rate"];

const LIMITS = ["rate-limit", "breaker", "budget", "unit-cost", "suspended", "stopped"];

interface Watch {
  readonly branch: string;
  readonly signal: AbortSignal | undefined;
  onActivity(line: string): void;
}

/** Performs an action through the same stations that the single commands call. Its failure is a setback. */
export async function perform(context: Context, action: Action, watch: Watch): Promise<Setback | undefined> {
  const decidedOn = context.ledger.floor().unit(action.task);
  try {
    const setback = await atStation(context, action.task, async (unit, lease) =>
      // Another process may have moved the unit on before we got its lease, or its brief was edited; then it is decided again.
      (await followBrief(context, unit, "drive")) === decidedOn ? act(context, action, unit, lease, watch) : undefined,
    );
    // The same action would be chosen again, for ever.
    const futile = !watch.signal?.aborted && requireUnit(context, action.task) === decidedOn;
    return setback ?? (futile ? { reason: `${action.kind} did nothing to it`, holds: "unit" } : undefined);
  } catch (error) {
    return setbackOf(context, error, action, decidedOn, watch);
  }
}

/** Performs several `LAND` actions as one queue, and tells of each as its unit is settled. */
export async function performLandings(
  context: Context,
  actions: readonly Action[],
  watch: Pick<Watch, "branch" | "signal"> & Pick<DriveOptions, "ship">,
  tell: (task: string, setback: Setback | undefined) => void,
): Promise<void> {
  const floor = context.ledger.floor();
  const decidedOn = new Map(actions.map(({ task }) => [task, floor.unit(task)]));
  const land = watch.ship ? shipInTurn : landTogether;
  await land(
    context,
    [...decidedOn.keys()],
    { ...watch.ship, onto: watch.branch, signal: watch.signal },
    (task, outcome) => {
      if ("error" in outcome)
        return tell(task, setbackOf(context, outcome.error, { task }, decidedOn.get(task), watch));
      const { result, reason, fix, cause } = outcome.landing;
      if (result !== "waiting") return tell(task, undefined);
      const behind = cause === "base" ? requireUnit(context, task).deferred?.from : undefined;
      tell(task, { reason: `it passed, but ${reason}`, fix, holds: cause ? "unit" : "moment", behind });
    },
  );
}

function setbackOf(
  context: Context,
  error: unknown,
  { task, assignment }: Pick<Action, "task" | "assignment">,
  decidedOn: Unit | undefined,
  { signal }: Pick<Watch, "signal">,
): Setback | undefined {
  const { message: reason, fix, rule = "", until } = troubleOf(error);
  if (signal?.aborted) return undefined;
  // The scheduler knows of a fallback, or of a cap, by now. It does not look ahead for the other roles.
  if (LIMITS.includes(rule))
    return assignment ? { reason, fix, holds: "rival" } : { reason, fix, until, holds: "unit" };
  const { refusedWorker: worker }: { refusedWorker?: string } = Object(error);
  if (worker) return { reason, fix, holds: "unit", worker };
  // The intake holds the unit from its next look on, for as long as the file stays so.
  if (rule === "brief") return { reason, fix, holds: "moment" };
  if (rule === "stacked") return { reason, fix, holds: "need" };
  // A refusal that follows someone else's change to the unit says only that our decision was out of date.
  const overtaken = rule !== "" && context.ledger.floor().unit(task) !== decidedOn;
  return { reason, fix, holds: PASSING.includes(rule) || overtaken ? "rival" : "unit" };
}

async function act(
  context: Context,
  action: Action,
  unit: Unit,
  lease: Lock,
  watch: Watch,
): Promise<Setback | undefined> {
  const { branch, signal, onActivity } = watch;
  switch (action.kind) {
    case "DISPATCH": {
      if (await mergeAgain(context, unit, { onto: branch, signal })) return undefined;
      const first = !unit.attempt;
      // The brief may have been planned by hand, unchecked.
      const refusal = first ? refusalOf(unit.brief.path, recordedBrief(context, unit).findings) : undefined;
      if (refusal) return { ...refusal, holds: "unit" };
      const where = first ? { worktree: true, link: false, base: `refs/heads/${branch}` } : { resume: true };
      await dispatch(
        context,
        unit,
        { ...where, onto: branch, session: "drive", signal, onActivity },
        lease,
        action.assignment,
      );
      return workerTrouble(requireUnit(context, unit.id));
    }
    case "VALIDATE": {
      await measureUnit(context, unit, { commit: unit.snapshot ?? baseOf(unit), unsaved: unit.unsaved }, signal);
      const doubt = unmeasurable(requireUnit(context, unit.id));
      return doubt && { ...unmeasuredHold(unit.id, doubt), holds: "unit" };
    }
    case "REVIEW": {
      const check = unit.ownsChecks.at(-1);
      if (check) await holdRound(context, unit, check, { resume: true, signal, onActivity });
      return undefined;
    }
    case "REQUEST_INSPECTION":
      await inspectReadings(context, unit, { signal, onActivity });
      return undefined;
    case "DIRECT":
      await review(context, unit, { signal, onActivity });
      return undefined;
    case "AUDIT":
      await auditUnit(context, unit, { signal, onActivity, note: action.reason });
      return undefined;
    case "REBASE":
      await moveToTip(context, unit, { onto: branch, signal });
      return undefined;
    case "REQUEST_APPROVAL":
      if (unit.pass) await context.record([{ task: unit.id, kind: "approval_requested", tree: unit.pass.tree }]);
      return undefined;
    case "BLOCK":
      await context.record([{ task: unit.id, kind: "blocked", reason: action.reason }]);
      return undefined;
    default:
      // Taking the lease has already marked a dead attempt lost.
      return undefined;
  }
}

/** Trouble with the agent itself would meet every unit alike, so no more are sent to that worker. */
function workerTrouble({ attempt }: Unit): Setback | undefined {
  const { reason, cause, note } = attempt?.finish ?? {};
  const held = (what: string, fix: string): Setback => ({
    reason: [what, note].filter(Boolean).join(": "),
    fix,
    holds: "worker",
    worker: attempt?.worker,
  });
  if (cause === "auth")
    return held(
      "the agent was refused by its provider",
      "sign it in, or set its key (one with an unusual name goes in sandbox.allow)",
    );
  // With a cause, only its session is gone, or its provider for a while.
  if (reason === "start-failed" && !cause)
    return held("the agent did not start", "check the worker in flywheel config show");
  return undefined;
}
