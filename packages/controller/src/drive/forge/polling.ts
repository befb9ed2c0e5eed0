import type { GoalProgress } from "../../record/goal-progress.js";
import type { Connection } from "../../stations/ship/delivery.js";
import type { DriveOptions } from "../options.js";

/** What one poll works with. */
export interface Polling extends Connection {
  /** The branch that units land on. */
  readonly onto: string;
  /** The units that the drive has set aside. */
  readonly held: ReadonlySet<string>;
  readonly signal: AbortSignal;
  readonly told: Pick<DriveOptions, "onAsking" | "onPlanning" | "onPlan">;
}

/** A goal that was made of a labelled issue. */
export type IssueGoal = GoalProgress & Required<Pick<GoalProgress, "issue">>;

export const isIssueGoal = (goal: GoalProgress): goal is IssueGoal => goal.issue !== undefined;
