import type { Comment, Issue } from "@flywheel-factory/forge";
import { type GoalProgress, goalsOf } from "../../record/goal-progress.js";
import type { Context } from "../../run/context.js";
import { fromIssue } from "../../stations/plan/from-issue.js";
import { planFurther, whyNoRound } from "../../stations/plan/further-round.js";
import { follow } from "../../stations/ship/catch-up.js";
import { HOLD_MS } from "../holds.js";
import { asksOf } from "./asks.js";
import { type Desk, type IssueGoal, isIssueGoal } from "./desk.js";
import { HELD, stateOf } from "./state.js";
import { type Case, end, tendIssue } from "./tend-issue.js";

/** A forge stamps changes by the second, so a version is only sure to be whole when it is older than that. */
const SETTLED_MS = 1500;

/** The planner reads a stranger's text, so it and the gates that it tries get the network that the units will. */
function withNetworkLimited(context: Context): Context {
  const { sandbox } = context.config;
  return { ...context, config: { ...context.config, sandbox: { ...sandbox, network: sandbox.network ?? [] } } };
}

async function plan(desk: Desk, goal: IssueGoal, issue: Issue, comments: readonly Comment[]): Promise<void> {
  const { remote, speakers, onto, signal, told } = desk;
  const context = withNetworkLimited(desk.context);
  // Others merge too. If the local branch cannot follow, the work still meets theirs when it is shipped.
  await follow(desk, onto, await remote.fetch(onto));
  const commission = fromIssue(context, issue, await speakers.trusted(comments));
  const options = { onto, signal, commission, onAsking: told.onAsking, onActivity: told.onPlanning };
  const planned = await planFurther(context, goal, undefined, options);
  told.onPlan?.(planned);
}

/** Gives the part of a poll that looks after labelled issues. One with nothing new takes a single request. */
export function openIssues(context: Context, label: string, onTrouble: (error: unknown) => void) {
  /** How each issue and its work stood when it was last tended, and since when. */
  const seen = new Map<number, { readonly as: string; readonly since: number; readonly isSettled: boolean }>();
  const planAfter = new Map<string, number>();
  let known: { seq: number; goals: readonly GoalProgress[] } | undefined;

  /** The last goal of each issue. Finding a goal's units reads the whole ledger. */
  function goalsByIssue(): Map<number, IssueGoal> {
    const { seq } = context.ledger.floor().position;
    if (known?.seq !== seq) known = { seq, goals: goalsOf(context.ledger) };
    return new Map(known.goals.filter(isIssueGoal).map((goal) => [goal.issue.number, goal]));
  }

  async function casesOf({ project }: Desk): Promise<Case[]> {
    const issues = new Map<number, Issue | undefined>();
    for (const issue of await project.issues.labelled(label)) issues.set(issue.number, issue);
    const goals = goalsByIssue();
    // A list may lag or skip, so the issue itself must say that it is closed.
    for (const [number, { status }] of goals)
      if (status === "active" && !issues.has(number)) issues.set(number, await project.issues.get(number));
    for (const number of seen.keys()) if (!issues.has(number)) seen.delete(number);
    return Array.from(issues, ([number, issue]) => ({ number, label, issue, goal: goals.get(number) })).sort(
      (a, b) => a.number - b.number,
    );
  }

  /** Whether it has asked the planner. */
  async function tend(desk: Desk, found: Case, mayPlan: boolean): Promise<boolean> {
    const { number, issue } = found;
    const goal = found.goal?.status === "active" ? found.goal : undefined;
    const isSetAside = !!goal?.unplanned && Date.now() < (planAfter.get(goal.id) ?? 0);
    const isToPlan = mayPlan && !!goal?.unplanned && !goal.question && !isSetAside;
    const planning = isSetAside ? `The plan ${HELD}.` : undefined;
    const asks = goal ? asksOf(context, goal) : [];
    const work = goal && [goal.id, planning ?? stateOf(desk, goal, asks), asks.map(({ purpose }) => purpose)];
    const [as, last, now] = [JSON.stringify([issue, work]), seen.get(number), Date.now()];
    if (last?.as === as && last.isSettled && !isToPlan) return false;

    const comments = await tendIssue(desk, { ...found, planning });
    const since = last?.as === as ? last.since : now;
    // An end that had to wait for a merge to land is tried again.
    seen.set(number, { as, since, isSettled: now - since > SETTLED_MS && (!goal || !!comments) });
    if (!isToPlan || !issue || !comments) return false;
    if (whyNoRound(goal)) await end(desk, found, goal, "unplannable", await desk.project.issues.comments(number));
    else
      await plan(desk, goal, issue, comments).catch((error) => {
        if (!desk.signal.aborted) planAfter.set(goal.id, Date.now() + HOLD_MS);
        throw error;
      });
    return true;
  }

  return {
    /** Has the next poll read every issue again, as when someone's rights may have changed. */
    forget: () => seen.clear(),
    /** It plans one issue at most, so that replies and reviews are seen between plans. */
    async poll(desk: Desk): Promise<void> {
      let hasPlanned = false;
      for (const found of await casesOf(desk)) {
        desk.signal.throwIfAborted();
        if (await tend(desk, found, !hasPlanned).catch(onTrouble)) hasPlanned = true;
      }
    },
  };
}
