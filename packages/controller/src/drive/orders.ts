import type { Spend } from "@flywheel-factory/ledger";
import type { Target } from "../run/target.js";
import type { Intake } from "../stations/plan/intake.js";
import type { ForgeWatch } from "./forge/forge-watch.js";
import type { GoalWatch } from "./goal-watch.js";
import type { Holds } from "./holds.js";
import type { Notifier } from "./notifier.js";
import type { DriveOptions } from "./options.js";

/** How a service's round differs from a drive. It never sits a pause out, since it will come round again. */
export interface Service {
  readonly holds: Holds;
  /** No brief is planned, and no unit started. */
  readonly onlyBegun: boolean;
  /** Every other unit is left as it is. */
  readonly only?: readonly string[];
}

/** What a drive, or a round of the controller, works the line with. */
export interface LineOrders extends DriveOptions {
  readonly target: Target;
  readonly intake: Intake;
  readonly notifier: Notifier;
  readonly goalWatch: GoalWatch;
  /** It is there if units land through pull requests. */
  readonly forge?: ForgeWatch;
  readonly service?: Service;
  /** Where its spending is counted from, if a planner has run before the line. */
  readonly spentBefore?: Spend;
}
