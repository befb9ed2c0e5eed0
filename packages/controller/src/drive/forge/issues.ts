import type { Comment, Issue } from "@flywheel-factory/forge";
import { goalsOf } from "../../record/goal-progress.js";
import type { Context } from "../../run/context.js";
import { fromIssue } from "../../stations/plan/from-issue.js";
import { planFurther, whyNoRound } from "../../stations/plan/further-round.js";
import { follow } from "../../stations/ship/catch-up.js";
import { HOLD_MS } from "../holds.js";
import { asksOf } from "./asks.js";
import { type IssueGoal, isIssueGoal, type Polling } from "./polling.js";
import { HELD, stateOf } from "./state.js";
import { type Case, end, tendIssue } from "./tend-issue.js";

/** A forge stamps changes by the second, so a version is only sure to be whole when it is older than that. */
const SETTLED_MS = 1500;

/** The planner reads a stranger's text, so it and the gates that it tries get the network that the units will. */
function withNetworkLimited(context: Context): Context {
  const { sandbox } = context.config;
  return { ...context, config: { ...context.config, sandbox: { ...sandbox, network: sandbox.network ?? [] } } };
}

async function plan(polling: Polling, goal: IssueGoal, issue: Issue, comments: readonly Comment[]): Promise<void> {
  const { remote, speakers, onto, signal, told } = polling;
  const context = withNetworkLimited(polling.context);
  // Others merge too. If the local branch cannot follow, the work still meets theirs when it is shipped.
  await follow(polling, onto, await remote.fetch(onto));
  const job = fromIssue(context, issue, await speakers.trusted(comments));
  const options = { onto, signal, job, onAsking: told.onAsking, onActivity: told.onPlanning };
  const planned = await planFurther(context, goal, undefined, options);
  told.onPlan?.(planned);
}

/** Gives a way to get the last goal of each issue. It keeps its answer, since finding a goal's units reads the whole ledger. */
function goalFinder({ ledger }: Context) {
  let known: { seq: number; goals: readonly IssueGoal[] } | undefined;
  return (): Map<number, IssueGoal> => {
    const { seq } = ledger.floor().position;
    if (known?.seq !== seq) known = { seq, goals: goalsOf(ledger).filter(isIssueGoal) };
    return new Map(known.goals.map((goal) => [goal.issue.number, goal]));
  };
}

/** It differs whenever the issue, or what it is to be told, has changed. */
function versionOf(polling: Polling, { issue, goal, planning }: Case): string {
  if (!goal) return JSON.stringify([issue]);
  const asks = asksOf(polling.context, goal);
  return JSON.stringify([issue, goal.id, planning ?? stateOf(polling, goal, asks), asks.map(({ purpose }) => purpose)]);
}

/** Gives the part of a poll that looks after labelled issues. One with nothing new takes a single request. */
export function openIssues(context: Context, label: string, onTrouble: (error: unknown) => void) {
  const goalsByIssue = goalFinder(context);
  /** The version of each issue that was last tended, and since when it has been so. */
  const seen = new Map<number, { readonly version: string; readonly since: number; readonly isSettled?: boolean }>();
  /** When each goal whose plan failed is tried again. */
  const planAfter = new Map<string, number>();

  async function casesOf({ project }: Polling): Promise<Case[]> {
    const issues = new Map<number, Issue | undefined>();
    for (const issue of await project.issues.labelled(label)) issues.set(issue.number, issue);
    const goals = goalsByIssue();
    // A list may lag or skip, so the issue itself must say that it is closed.
    for (const [number, { status }] of goals)
      if (status === "active" && !issues.has(number)) issues.set(number, await project.issues.get(number));
    for (const number of seen.keys()) if (!issues.has(number)) seen.delete(number);
    const cases = Array.from(issues, ([number, issue]) => {
      const last = goals.get(number);
      const goal = last?.status === "active" ? last : undefined;
      return { number, label, issue, goal, lastLabelling: last?.issue.labelling };
    });
    return cases.sort((a, b) => a.number - b.number);
  }

  /** As `tendIssue`, but one that is settled is left alone, unless `isNeeded`. */
  async function visit(polling: Polling, found: Case, isNeeded: boolean) {
    const version = versionOf(polling, found);
    const now = Date.now();
    const last = seen.get(found.number);
    const { since = now, isSettled } = last?.version === version ? last : {};
    if (isSettled && !isNeeded) return undefined;
    const comments = await tendIssue(polling, found);
    // An end that had to wait for a merge to land is tried again.
    seen.set(found.number, { version, since, isSettled: now - since > SETTLED_MS && (!found.goal || !!comments) });
    return comments;
  }

  /** Whether it has asked the planner. */
  async function tend(polling: Polling, found: Case, mayPlan: boolean): Promise<boolean> {
    const { number, issue, goal } = found;
    const isSetAside = !!goal?.unplanned && Date.now() < (planAfter.get(goal.id) ?? 0);
    const isToPlan = mayPlan && !!goal?.unplanned && !goal.question && !isSetAside;
    const comments = await visit(
      polling,
      { ...found, planning: isSetAside ? `The plan ${HELD}.` : undefined },
      isToPlan,
    );
    if (!isToPlan || !issue || !comments) return false;
    if (whyNoRound(goal)) await end(polling, found, goal, "unplannable", await polling.project.issues.comments(number));
    else
      await plan(polling, goal, issue, comments).catch((error) => {
        if (!polling.signal.aborted) planAfter.set(goal.id, Date.now() + HOLD_MS);
        throw error;
      });
    return true;
  }

  return {
    /** Has the next poll read every issue again, as when someone's rights may have changed. */
    forget: () => seen.clear(),
    /** It plans one issue at most, so that replies and reviews are seen between plans. */
    async poll(polling: Polling): Promise<void> {
      let hasPlanned = false;
      for (const found of await casesOf(polling)) {
        polling.signal.throwIfAborted();
        if (await tend(polling, found, !hasPlanned).catch(onTrouble)) hasPlanned = true;
      }
    },
  };
}
