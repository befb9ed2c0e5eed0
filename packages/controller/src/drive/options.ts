import type { Floor, Spend } from "@flywheel-factory/ledger";
import type { Config } from "../config/schema.js";
import type { Action } from "../schedule/actions.js";
import type { GoalCheck } from "../stations/plan/acceptance.js";
import type { Arrival } from "../stations/plan/intake.js";
import type { Plan, PlanOptions, PlanRequest } from "../stations/plan/plan.js";
import type { ShipOptions } from "../stations/ship/options.js";
import type { Preview } from "./preview.js";

/** A moment of a drive, for a live display. */
export interface Progress {
  readonly floor: Floor;
  readonly actions: readonly Action[];
  /** The units that a step is under way for. */
  readonly busy: ReadonlySet<string>;
  /** What each running agent is doing, by unit. */
  readonly activity: ReadonlyMap<string, string>;
  /** How many units this drive has landed, and what it has cost. */
  readonly landed: number;
  readonly spend: Spend;
}

/** Where to land, and whom to tell. */
export interface DriveOptions {
  /** The target branch, made if it is missing. By default `integration.branch`, or else the default branch. */
  readonly onto?: string;
  /** A goal to plan first, unless it has been planned. */
  readonly goal?: PlanRequest;
  /** The US dollars that all of this drive's agents may spend together. */
  readonly budget?: number;
  /** When agents are stopped, with their work kept. What has finished by then is still measured and landed. */
  readonly until?: Date;
  /** Direction review, where it differs from the config's. */
  readonly flywheel?: Partial<Config["flywheel"]>;
  /** Land each unit through a pull request. */
  readonly ship?: Pick<ShipOptions, "version" | "onWait">;
  /** A label. The open issues that have it are planned and built, and every unit lands through a pull request. */
  readonly issues?: string;
  /** Park each unit that passes, for a person to approve. */
  readonly approve?: boolean;
  /** Stay up when nothing can move, until `signal` says otherwise. */
  readonly watch?: boolean;
  /** Told when a drive that watches has nothing more to do for now, and of the goals that it has checked. */
  readonly onRest?: (goals: readonly GoalCheck[]) => void;
  /** Told what `controller.notify` printed and if it failed, and why nothing more is planned for a goal. */
  readonly onNotice?: (lines: readonly string[]) => void;
  /** Leave units at `passed`. */
  readonly noLand?: boolean;
  /** Stop after the preview, having changed nothing. */
  readonly dryRun?: boolean;
  /** Stops the agents, keeps their work and ends the drive. */
  readonly signal?: AbortSignal;
  /** Told that another drive is running, and that this one waits for its end. */
  readonly onQueued?: () => void;
  /** Awaited once it is this drive's turn, before any agent runs. `directed` says that direction review is on. */
  readonly onStart?: (start: { readonly directed: boolean }) => void | Promise<void>;
  readonly onAsking?: PlanOptions["onAsking"];
  /** Told what the planner is doing. */
  readonly onPlanning?: (line: string) => void;
  readonly onPlan?: (plan: Plan) => void;
  readonly onPreview?: (preview: Preview) => void;
  readonly onArrival?: (arrival: Arrival) => void;
  /** Told what an agent is doing, and for which of the unit's actions. */
  readonly onActivity?: (action: Action, line: string) => void;
  readonly onProgress?: (progress: Progress) => void;
}
