import { resolve } from "node:path";
import { isFault } from "@flywheel-factory/ledger";
import { refused, troubleOf } from "../../basics/error.js";
import { type GoalProgress, requireGoal } from "../../record/goal-progress.js";
import { countRound } from "../../record/goals.js";
import { fenced } from "../../run/agent/render-prompt.js";
import type { Context } from "../../run/context.js";
import { refuseIfFrozen } from "../../run/freeze.js";
import { capsOn, isSpent } from "../../schedule/limits/caps.js";
import type { GoalCheck } from "./acceptance.js";
import { fromSentence } from "./from-sentence.js";
import { carryOut, jobOf, type Plan, type PlanOptions, planInTurn } from "./plan.js";
import type { PlannerJob } from "./planner-job.js";

const MOST_ROUNDS = 3;

/** Why the planner is not to be asked about a goal again, if it is not. */
export function whyNoRound({ rounds = 0, units }: GoalProgress, check?: GoalCheck): string | undefined {
  if (rounds >= MOST_ROUNDS) return `it has had its ${MOST_ROUNDS} rounds`;
  if (!check) return undefined;
  // The planner would put back what a person took out.
  const gone = units.find(({ status }) => status === "withdrawn");
  if (gone) return `its unit ${gone.task} was withdrawn or reverted`;
  const isTheCodes = check.red.some((reading) => isFault(reading) && reading.reason !== "inconclusive");
  return isTheCodes ? undefined : "its acceptance could not be measured, which no unit would mend";
}

function fromShortfall(context: Context, goal: GoalProgress, { red }: GoalCheck): PlannerJob {
  const floor = context.ledger.floor();
  const job = fromSentence(context, goal.title);
  const landed = goal.units.map(({ task }) => ({ id: task, title: floor.unit(task)?.brief.title ?? "" }));
  const failures = red.map(({ command, rc, reason, output }) => ({
    command,
    how: reason === "timeout" ? "timed out" : `exited with ${rc}`,
    output: output.trim() && fenced(output.trimEnd()),
  }));
  const view = { ...job.view, from: goal.from, landed, failures };
  return { ...job, prompts: ["planner", "planner-more"], view };
}

function firstJob(context: Context, { title, from }: GoalProgress): Promise<PlannerJob> {
  return jobOf(context, from ? { from: resolve(context.layout.root, from) } : { sentence: title });
}

/**
 * Goes back to the planner: with a failed check for more units, or without one for the first, now that its question is
 * answered, or with the `job` of an issue. The round is counted before the planner runs, so that no crash can have one paid for twice.
 */
export function planFurther(
  context: Context,
  progress: GoalProgress,
  check: GoalCheck | undefined,
  options: PlanOptions & { readonly job?: PlannerJob },
): Promise<Plan> {
  const { ledger, config, allowance } = context;
  const { id } = progress;
  return planInTurn(context, options, async () => {
    refuseIfFrozen(context);
    const spent = capsOn(ledger.floor(), config, context.now(), { allowance }).find(isSpent);
    if (spent) throw refused(spent.rule, spent.reason, spent.fix);
    if (!check && !requireGoal(ledger.floor(), id).unplanned)
      throw refused("goal", "another command has planned it", `flywheel goal show ${id}`);
    const job = check ? fromShortfall(context, progress, check) : (options.job ?? (await firstJob(context, progress)));
    if (job.prompts.length === 0)
      throw refused("goal", `${progress.from} has no open item`, `flywheel goal set ${id} --status abandoned`);

    const known = await countRound(context, id, 1);
    // A first plan leaves all the rounds for its acceptance.
    const goal = check ? known : { ...known, rounds: undefined };
    try {
      const plan = await carryOut(context, { job, goal, known, isFurther: !!check }, options);
      return check && plan.goal.question ? { ...plan, goal: await countRound(context, id, -1) } : plan;
    } catch (error) {
      // A limit or a person's stop is no failure of the planner's.
      if (options.signal?.aborted || troubleOf(error).code === "refused") await countRound(context, id, -1);
      throw error;
    }
  });
}
