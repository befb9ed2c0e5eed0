import { isDeepStrictEqual } from "node:util";
import type { Draft, Floor, Goal } from "@flywheel-factory/ledger";
import { FactoryError, refused } from "../basics/error.js";
import type { RecordContext } from "./context.js";
import { requireGoal } from "./goal-progress.js";
import type { Signature } from "./signature.js";

/** What a new goal says beside its title. */
export interface GoalOptions extends Signature {
  /** By default the first free `goal-N`. */
  readonly id?: string;
  /** Commands that must pass on the final tree. Only they can then mark it met. */
  readonly acceptance?: readonly string[];
  /** The units that it needs, planned or not. */
  readonly required?: readonly string[];
}

function freeId({ goals }: Floor): string {
  let number = goals.length + 1;
  while (goals.some(({ id }) => id === `goal-${number}`)) number += 1;
  return `goal-${number}`;
}

/** The goal is chosen under the ledger's lock, so two commands cannot both take one id. */
async function recordGoal(context: RecordContext, { session, note }: Signature, choose: (floor: Floor) => Goal) {
  const [event] = await context.record((floor) => [{ task: "", kind: "goal", goal: choose(floor), session, note }]);
  return (event as Draft<"goal">).goal;
}

function commandsOf(acceptance: readonly string[]): string[] {
  // To a shell, nothing and a comment are commands that always pass.
  const idle = acceptance.find((command) => /^\s*(?:#.*)?$/.test(command));
  if (idle === undefined) return [...acceptance];
  throw new FactoryError("usage", `the acceptance "${idle}" is no command`, 'give one such as --accept "npm test"');
}

/** A new, active goal, which is not recorded yet. */
export function newGoal(floor: Floor, title: string, { id, acceptance = [], required = [] }: GoalOptions): Goal {
  if (!title.trim()) throw new FactoryError("usage", "a goal needs a title", 'flywheel goal add "Users can log in"');
  const bad = [id, ...required].find((each) => each !== undefined && !/^[\w.-]+$/.test(each));
  if (bad !== undefined) {
    throw new FactoryError("usage", `"${bad}" is not an id`, "use letters, digits, dots, dashes and underscores");
  }
  if (floor.goals.some((goal) => goal.id === id)) {
    throw refused("goal", `there is already a goal ${id}`, `choose another --id; flywheel goal show ${id} shows it`);
  }
  return {
    id: id ?? freeId(floor),
    title: title.trim(),
    acceptance: commandsOf(acceptance),
    required: [...new Set(required)],
    status: "active",
  };
}

/** The goal with other acceptance commands, which have yet to pass. With none or the same, the goal itself. */
export function withAcceptance(goal: Goal, acceptance: readonly string[] = []): Goal {
  if (acceptance.length === 0 || isDeepStrictEqual(acceptance, goal.acceptance)) return goal;
  const status = goal.status === "met" ? "active" : goal.status;
  return { ...goal, acceptance: commandsOf(acceptance), status, rounds: undefined };
}

/** Whether a goal has the status and the acceptance commands that it had. */
export const standsAs = (now: Goal, before: Goal): boolean =>
  now.status === before.status && isDeepStrictEqual(now.acceptance, before.acceptance);

/** Records a new, active goal. */
export function addGoal(context: RecordContext, title: string, options: GoalOptions = {}): Promise<Goal> {
  return recordGoal(context, options, (floor) => newGoal(floor, title, options));
}

/** Records a person's word on a goal. That it is met is not theirs to say if it has acceptance commands. */
export function setGoal(
  context: RecordContext,
  id: string,
  change: Partial<Pick<Goal, "status" | "acceptance">> & Signature,
): Promise<Goal> {
  return recordGoal(context, change, (floor) => {
    const goal = withAcceptance(requireGoal(floor, id), change.acceptance);
    if (change.status === "met" && goal.acceptance.length > 0) {
      throw refused("goal", `only its acceptance commands can mark goal ${id} met`, `flywheel goal check ${id}`);
    }
    return { ...goal, status: change.status ?? goal.status };
  });
}

/** Records a person's answer to the planner's question about a goal. */
export function answerGoal(context: RecordContext, id: string, text: string, signature: Signature = {}): Promise<Goal> {
  const answer = text.trim();
  if (!answer) throw new FactoryError("usage", "the answer is empty", `flywheel goal answer ${id} "YOUR ANSWER"`);
  return recordGoal(context, signature, (floor) => {
    const { question, answers = [], ...goal } = requireGoal(floor, id);
    if (!question) throw refused("goal", `the planner has no question about goal ${id}`, "flywheel inbox");
    return { ...goal, answers: [...answers, { question, answer }] };
  });
}

/** Counts a round of planning towards a goal or, with -1, takes one back. */
export function countRound(context: RecordContext, id: string, step: 1 | -1): Promise<Goal> {
  return recordGoal(context, {}, (floor) => {
    const goal = requireGoal(floor, id);
    return { ...goal, rounds: Math.max((goal.rounds ?? 0) + step, 0) };
  });
}
