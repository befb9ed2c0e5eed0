import type { Goal } from "@flywheel-factory/ledger";
import { branchTip } from "@flywheel-factory/workcell";
import { troubleOf } from "../basics/error.js";
import { type GoalProgress, goalsOf } from "../record/goal-progress.js";
import type { Context } from "../run/context.js";
import { failedCheckAt, type GoalCheck, isDueForCheck, measureGoal } from "../stations/plan/acceptance.js";
import { planFurther, whyNoRound } from "../stations/plan/further-round.js";
import { HOLD_MS } from "./holds.js";
import type { DriveOptions } from "./options.js";

interface Terms extends Pick<DriveOptions, "onAsking" | "onPlanning" | "onPlan" | "onNotice"> {
  /** Only check goals, and ask the planner nothing. */
  readonly onlyChecks?: boolean;
  /** Take a failure on the record for the same tip as it is. A drive runs the commands again, since a person asked. */
  readonly trustsRecord?: boolean;
}

/** The goal of an issue is looked after by the poll of the forge, which has its text. */
const isOpen = ({ status, acceptance, unplanned, issue }: Goal) =>
  status === "active" && !issue && (acceptance.length > 0 || unplanned);

/** Looks after the goals whenever the line is idle: checks those that are built, and has the planner add what they lack. */
export function watchGoals(context: Context, terms: Terms) {
  const { onAsking, onPlanning: onActivity, onPlan, onNotice } = terms;
  const checks = new Map<string, { readonly of: string; readonly check: GoalCheck }>();
  /** Each goal that the planner could not take further: in which state, and until when it is left alone. */
  const setAside = new Map<string, { readonly at: string; readonly why: string; readonly until: number }>();
  let lookedAt: string | undefined;

  async function check(goal: Goal, branch: string, tip: string, signal: AbortSignal): Promise<GoalCheck> {
    const of = JSON.stringify([tip, goal.acceptance]);
    const last = checks.get(goal.id);
    if (last?.of === of && !last.check.met) return last.check;
    const recorded = terms.trustsRecord && (await failedCheckAt(context, goal, tip));
    const check = recorded || (await measureGoal(context, goal, branch, tip, signal));
    checks.set(goal.id, { of, check });
    return check;
  }

  /** Whether the planner gave it units. */
  async function takeFurther(goal: GoalProgress, failed: GoalCheck | undefined, onto: string, signal: AbortSignal) {
    const at = JSON.stringify([failed?.commit, goal.acceptance, goal.answers]);
    const last = setAside.get(goal.id);
    if (last?.at === at && Date.now() < last.until) return false;
    function leave(why: string, until = Number.POSITIVE_INFINITY) {
      if (why !== last?.why) onNotice?.([`nothing more is planned for goal ${goal.id}: ${why}`]);
      setAside.set(goal.id, { at, why, until });
      return false;
    }
    const why = whyNoRound(goal, failed);
    if (why) return leave(why);
    try {
      const plan = await planFurther(context, goal, failed, { onto, signal, onAsking, onActivity });
      onPlan?.(plan);
      return plan.units.length > 0;
    } catch (error) {
      signal.throwIfAborted();
      const { code, message } = troubleOf(error);
      return leave(message, code === "refused" ? Date.now() + HOLD_MS : undefined);
    }
  }

  return {
    /** The latest check of each goal. */
    checks: (): GoalCheck[] => Array.from(checks.values(), ({ check }) => check),

    /** Whether it has planned units, so that the line has work again. */
    async advance(branch: string, signal: AbortSignal): Promise<boolean> {
      const { goals, position } = context.ledger.floor();
      const tip = goals.some(isOpen) && (await branchTip(context.repo, branch));
      // Finding a goal's units reads the whole ledger.
      if (!tip || lookedAt === `${tip} ${position.seq}`) return false;
      lookedAt = `${tip} ${position.seq}`;
      let hasPlanned = false;
      for (const goal of goalsOf(context.ledger).filter(isOpen)) {
        if (!goal.unplanned && !(await isDueForCheck(context, goal, tip))) continue;
        const found = goal.unplanned ? undefined : await check(goal, branch, tip, signal);
        if (found?.met || goal.question || terms.onlyChecks) continue;
        if (await takeFurther(goal, found, branch, signal)) hasPlanned = true;
      }
      return hasPlanned;
    },
  };
}

export type GoalWatch = ReturnType<typeof watchGoals>;
