import type { Comment } from "@flywheel-factory/forge";
import { inertQuote } from "@flywheel-factory/forge/internal";
import { markOf } from "../../run/forge/speakers.js";
import { endingOf } from "../../schedule/waits/table.js";
import { waitOf } from "../../schedule/waits/wait-of.js";
import type { Ask } from "./asks.js";
import type { IssueGoal, Polling } from "./polling.js";

const LONGEST_ASSUMPTIONS = 4000;

const AGAIN = "To start afresh, take the label off and put it on again.";

/** Each way in which work on an issue ends, and what the issue is told. */
export const ENDS = {
  done: "All of the work is merged.",
  closed: `The issue was closed, so the work is withdrawn. ${AGAIN}`,
  unlabelled: "The label was taken off, so the work is withdrawn.",
  edited: `The issue may have been edited since it was labelled, and its author has no write access. Someone who has must read it again. ${AGAIN}`,
  dropped: `Some of the work was withdrawn, or its pull request was closed. ${AGAIN}`,
  unplannable: `The planner could make no plan of this. ${AGAIN}`,
} as const;

/** The reasons stay on the machine: they may name its paths, or quote what a gate printed. */
export const HELD = "is held up, and whoever runs flywheel can see why with `flywheel inbox`";

function stateOfUnit({ context, held }: Polling, task: string, asks: readonly Ask[]): string {
  const floor = context.ledger.floor();
  const unit = floor.unit(task);
  if (!unit || unit.status === "withdrawn") return "is withdrawn";
  const { landed, pr, pullWait, attempt, shipping } = unit;
  if (landed) return "is merged";
  if (asks.some((ask) => ask.task === task)) return "waits for a reply below";
  if (pullWait?.for === "review") return `waits for a review of ${pullWait.url}. Approve it or ask for changes there`;
  if (pullWait) return `waits for ${pullWait.url} to be merged`;
  if (held.has(task) || endingOf(waitOf(floor, unit)) === "person") return HELD;
  if (shipping) return "waits for the checks of its pull request";
  if (!attempt) return "waits for its turn";
  return pr ? "is being corrected" : "is being built and measured";
}

/** How the work on an issue stands. It changes only at the steps that a person cares about. */
export function stateOf(polling: Polling, goal: IssueGoal, asks: readonly Ask[]): string {
  const { question, unplanned, units, assumptions = [] } = goal;
  if (question) return "The planner waits for a reply below.";
  if (unplanned) return "The work is being planned.";
  const states = units.map(({ task }) => `- \`${task}\` ${stateOfUnit(polling, task, asks)}.`).join("\n");
  if (assumptions.length === 0) return states;
  const assumed = inertQuote(polling.context.mask(assumptions.join("\n\n")), LONGEST_ASSUMPTIONS);
  return [states, "The planner assumes:", assumed].join("\n\n");
}

/** Writes the issue's one comment of state, unless it says that already. */
export async function tellState(
  { project, speakers }: Polling,
  number: number,
  comments: readonly Comment[],
  state: string,
) {
  const text = `${markOf("state")}\n\n**flywheel**\n\n${state}`;
  const known = await speakers.findOwn(comments, "state");
  if (known?.body.replaceAll("\r\n", "\n").trim() !== text) await project.issues.comment(number, text, known?.id);
}
