import { hash } from "node:crypto";
import type { Floor, Goal, Spend, Status } from "@flywheel-factory/ledger";
import { FactoryError, refused } from "../../basics/error.js";
import { goalsOf, requireGoal } from "../../record/goal-progress.js";
import { newGoal, setGoal, standsAs, withAcceptance } from "../../record/goals.js";
import { spentSince } from "../../record/totals.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import { fileProposedBrief } from "../../run/briefs/briefs.js";
import { requireSandbox } from "../../run/confinement/sandbox.js";
import type { Context } from "../../run/context.js";
import { inTurn } from "../../run/in-turn.js";
import { findTarget } from "../../run/target.js";
import type { Hold } from "../../schedule/waits/hold.js";
import { holdOf } from "../../schedule/waits/table.js";
import { proposalWait } from "../../schedule/waits/wait-of.js";
import { askPlanner, noPlan } from "./ask-planner.js";
import { fromFile } from "./from-file.js";
import { fromSentence } from "./from-sentence.js";
import { keysBeyond } from "./keys.js";
import type { PlannerJob } from "./planner-job.js";
import { fileBriefs, plannedEvents, problemsOf } from "./proposal.js";

/** What to plan: a `sentence`, or the work in the file `from`. */
export interface PlanRequest {
  readonly sentence?: string;
  readonly from?: string;
  /** The goal's id. By default the first free `goal-N`. */
  readonly id?: string;
  /** Commands that must pass on the final tree. */
  readonly acceptance?: readonly string[];
}

/** What to plan, and how. */
export interface PlanOptions extends PlanRequest, Oversight {
  /** The branch that the units will start from. */
  readonly onto?: string;
  /** Ask the planner and check its answer, but record no goal and no unit. */
  readonly dryRun?: boolean;
  /** Told just before the planner is asked. */
  readonly onAsking?: (goal: Goal) => void;
}

/** A unit of a plan. */
export interface PlannedUnit {
  readonly id: string;
  readonly title?: string;
  readonly owns: readonly string[];
  readonly needs: readonly string[];
  readonly gates: readonly string[];
  /** The keys of its brief that wait for `approve`. */
  readonly unapproved: readonly string[];
  /** That wait in words, with the commands that settle it. A dry run has nothing to settle, so it gives none. */
  readonly hold?: Hold;
  /** Absent in a dry run, which gives the brief's `text`. */
  readonly status?: Status;
  readonly path?: string;
  readonly text?: string;
}

/** A goal and its units. */
export interface Plan {
  /**
   * `known` is a goal that had been planned before, so that the planner was not asked. With `question` it waits for an
   * answer to the goal's. `done` is a list with no open item, for which no goal is recorded.
   */
  readonly result: "planned" | "known" | "dry-run" | "question" | "done";
  readonly goal: Goal;
  readonly units: readonly PlannedUnit[];
  readonly notes: readonly string[];
  /** The planner's question, with the commands that settle it. */
  readonly hold?: Hold;
  readonly spend: Spend;
}

export async function jobOf(context: Context, { sentence, from }: PlanRequest): Promise<PlannerJob> {
  if (from !== undefined && sentence === undefined) return fromFile(context, from);
  if (sentence !== undefined && from === undefined) return fromSentence(context, sentence);
  const fix = 'flywheel plan "Users can log in", or flywheel plan --from prd.md';
  throw new FactoryError("usage", "give either a goal or a file", fix);
}

function unitsOf(floor: Floor, tasks: readonly string[]): PlannedUnit[] {
  return tasks
    .flatMap((task) => floor.unit(task) ?? [])
    .map((unit) => {
      const {
        id,
        brief: { title, path },
        header,
        status,
        unapproved = [],
      } = unit;
      const wait = proposalWait(unit);
      const hold = wait && holdOf(wait, id);
      return { id, title, owns: header.Owns, needs: header.Needs, gates: header.Gates, unapproved, hold, status, path };
    });
}

function questionOf({ result, goal: { id: goal, question } }: Omit<Plan, "spend">): Hold | undefined {
  if (!question) return undefined;
  const hold = holdOf({ kind: "planner-asks", goal, question });
  return result === "dry-run" ? { reason: hold.reason } : hold;
}

/** The goal that a request means, and the units that it has already if it was planned before. It changes nothing. */
export async function goalFor(context: Context, request: PlanRequest) {
  const job = await jobOf(context, request);
  const { title, from } = job;
  const source = hash("sha256", job.text);
  const floor = context.ledger.floor();
  const isMeant = (goal: Goal) => goal.source === source || goal.title === title;
  const live = floor.goals.filter(({ status }) => status === "active" || status === "met");
  const known =
    request.id === undefined
      ? (live.findLast((goal) => goal.source === source) ?? live.findLast(isMeant))
      : live.find((goal) => goal.id === request.id && isMeant(goal));
  if (!known) return { job, goal: { ...newGoal(floor, title, request), source, from }, planned: [] };

  const planned = (goalsOf(context.ledger).find(({ id }) => id === known.id)?.units ?? [])
    .filter(({ status }) => status !== "withdrawn" && status !== "unplanned")
    .map(({ task }) => task);
  if (planned.length > 0 && known.source !== source && from !== undefined && job.prompts.length > 0) {
    const problem = `"${title}" is already goal ${known.id}, whose units were planned from another text`;
    throw refused("goal", problem, "edit their briefs, or plan all of it as a new goal with --id NAME");
  }
  const goal = withAcceptance(known, request.acceptance);
  if (planned.length > 0) return { job, known, planned, goal };
  // A file that has been edited may hold the answer.
  const question = known.source === source ? known.question : undefined;
  const afresh = { source, from, question, status: "active", assumptions: undefined, rounds: undefined } as const;
  return { job, known, planned, goal: { ...goal, ...afresh } };
}

/** A goal as it is to be planned, and as the ledger has it, if it does. */
export interface Order {
  readonly job: PlannerJob;
  readonly goal: Goal;
  readonly known?: Goal;
  /** Its units are added to those that the goal has. */
  readonly isFurther?: boolean;
}

/** Asks the planner, and records its units or its question. */
export async function carryOut(context: Context, order: Order, options: PlanOptions): Promise<Omit<Plan, "spend">> {
  const { job, known, isFurther } = order;
  const { tip: base } = await findTarget(context, options.onto);
  options.onAsking?.(order.goal);
  const { units, question, session, files, ...said } = await askPlanner(context, job, order.goal, base, options);
  const notes = [...(job.notes ?? []), ...said.notes];
  const assumptions = [...new Set([...(order.goal.assumptions ?? []), ...said.assumptions])];
  let goal: Goal = {
    ...order.goal,
    question,
    assumptions: assumptions.length > 0 ? assumptions : undefined,
    unplanned: question && !isFurther ? true : undefined,
  };
  if (options.dryRun) {
    const shown = units.map(({ id, brief: { title, header, text } }) => {
      const { Owns: owns, Needs: needs, Gates: gates } = header;
      const unapproved = keysBeyond(header);
      const { reason } = holdOf({ kind: "proposal", by: "planner", keys: unapproved, path: "" });
      return { id, title, owns, needs, gates, unapproved, hold: unapproved.length > 0 ? { reason } : undefined, text };
    });
    return { result: "dry-run", goal, units: shown, notes };
  }

  // One batch, so that after a crash the goal has all of its units or none.
  await context.record((floor) => {
    const problems = problemsOf(context, units, { floor, files });
    if (problems.length > 0) throw noPlan(problems.join("; "));
    if (!known) goal = { ...goal, id: newGoal(floor, goal.title, options).id };
    else if (!standsAs(requireGoal(floor, goal.id), known))
      throw refused("goal", `goal ${goal.id} was changed while it was being planned`, `flywheel goal show ${goal.id}`);
    const origin = { proposed_by: "planner", session, base, goal_id: goal.id };
    return [{ task: "", kind: "goal", goal, session }, ...plannedEvents(context, units, origin)];
  });
  fileBriefs(context, units);
  const tasks = units.map(({ id }) => id);
  return { result: question ? "question" : "planned", goal, units: unitsOf(context.ledger.floor(), tasks), notes };
}

async function planOnce(context: Context, options: PlanOptions): Promise<Omit<Plan, "spend">> {
  const { job, goal, known, planned } = await goalFor(context, options);
  const { prompts, notes = [] } = job;
  if (planned.length === 0 && prompts.length === 0) return { result: "done", goal, units: [], notes };
  if (planned.length === 0 && !goal.question) return carryOut(context, { job, goal, known }, options);

  if (!options.dryRun) {
    if (goal.acceptance !== known?.acceptance) await setGoal(context, goal.id, { acceptance: goal.acceptance });
    // A crash may have come between the record and the files.
    for (const unit of context.ledger.floor().open.values())
      if (unit.goal === goal.id) fileProposedBrief(context, unit);
  }
  const units = unitsOf(context.ledger.floor(), planned);
  return { result: planned.length > 0 ? "known" : "question", goal, units, notes: [] };
}

/** Plans take turns, or the same command started twice would pay for its goal twice. */
export function planInTurn(
  context: Context,
  options: Oversight,
  work: () => Promise<Omit<Plan, "spend">>,
): Promise<Plan> {
  requireSandbox(context);
  return inTurn(context.layout.lock("plan"), options, async () => {
    const before = context.ledger.floor().totals.spend;
    const made = await work();
    return { ...made, hold: questionOf(made), spend: spentSince(context.ledger.floor(), before) };
  });
}

/** Has the planner turn a goal into units, unless that has been done. */
export const plan = async (context: Context, options: PlanOptions): Promise<Plan> =>
  planInTurn(context, options, () => planOnce(context, options));
