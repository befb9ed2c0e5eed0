import {
  awaitsApproval,
  type Floor,
  hasUntold,
  isInFlight,
  type Unit,
  unmeasurable,
  wasCutShort,
} from "@flywheel-factory/ledger";
import type { Config } from "../config/schema.js";
import type { StationKind, World } from "./actions.js";
import { whyAudit } from "./audit.js";
import { issueOf } from "./issue-of.js";
import { changedNeed } from "./landable.js";
import { needsNoDirector } from "./needs-no-director.js";
import { isReviewDue } from "./review-due.js";
import { describeRework } from "./rework.js";
import type { Wait } from "./waits/wait.js";
import { auditWait } from "./waits/wait-of.js";

/** All that the scheduler knows. */
export interface Knowledge {
  readonly floor: Floor;
  readonly world: World;
  readonly config: Config;
}

/** Why a unit is due at a station, or what it waits for there. It is asked only if no earlier station wants the unit. */
type Due = (unit: Unit, known: Knowledge) => string | Wait | false | undefined;

/** So many attempts with one tree, or one failure, show that more will not help. */
const STUCK_AFTER = 3;

function stuck(unit: Unit): string | undefined {
  // A stronger model is owed its own tries.
  const failed = unit.failed?.slice(unit.ladderStep?.failures) ?? [];
  const last = failed.at(-1);
  const repeats = (what: "tree" | "failure") =>
    last?.[what] && failed.filter((each) => each[what] === last[what]).length >= STUCK_AFTER;
  return (["tree", "failure"] as const).find(repeats);
}

/** Once it is on the tip, a clash with other work looks like any failure of its own. */
const sinceMerge = ({ failed = [], startedOn, base }: Unit) =>
  startedOn?.base !== base && failed.slice(0, -1).some(({ causes }) => causes?.includes("integration"))
    ? "; it had passed until it was merged with newer work"
    : "";

const hasPassed = ({ status, attempt }: Unit) => status === "passed" || !attempt;
const isOnItsWayIn = ({ landing, shipping }: Unit) => !!(landing ?? shipping);
const wasToldMore = (unit: Unit) => !!unit.attempt && hasUntold(unit) && !unit.course?.awaits;
const wasDirected = ({ course, attempt }: Unit) => course?.decisions.at(-1)?.attempt === attempt?.id;

/** It was sent back, and nobody has yet said how it should go on. A lead who reviews a last failure means it to be tried again. */
const hasFailed = (unit: Unit) => unit.status === "needs-correction" && !wasToldMore(unit) && !wasDirected(unit);

/** When each station is due. `stations/index.ts` has what it then does. */
export const DUE: Readonly<Record<StationKind, Due>> = {
  MARK_LOST: (unit) => isInFlight(unit) && `the process that ran ${unit.attempt?.id} is gone`,

  REBASE(unit, { floor }) {
    if (unit.course?.awaits) return unit.status === "needs-correction" && "the units that it waited for have closed";
    const changed = !isOnItsWayIn(unit) && changedNeed(floor, unit);
    return changed && `${changed}, which it is built on, has changed`;
  },

  BLOCK(unit, { config: { limits, flywheel } }) {
    const { status, failures, providerErrors = 0, attempt } = unit;
    const hasEnded = (status === "finished" || status === "lost") && !wasToldMore(unit);
    if (hasEnded && providerErrors >= Math.max(2, limits.max_attempts))
      return `its provider fails on this unit, and not on others: ${attempt?.finish?.note}`;
    if (!hasFailed(unit)) return undefined;
    const why = describeRework(unit.rework) + sinceMerge(unit);
    // Work that a person handed back, or a limit that was lowered, can take the count past the limit.
    if (failures >= limits.max_attempts) return `${failures} of ${failures} attempts failed; last: ${why}`;
    const same = flywheel.mode !== "off" && stuck(unit);
    return same && `${STUCK_AFTER} attempts ended with the same ${same}: ${why}`;
  },

  DIRECT(unit, { config: { flywheel } }) {
    const mayReview = flywheel.mode !== "off" && (unit.course?.decisions.length ?? 0) < flywheel.max_reviews;
    return mayReview && !needsNoDirector(unit) && hasFailed(unit) && unit.undirected && describeRework(unit.rework);
  },

  DISPATCH(unit, { floor, world }) {
    const { status, attempt, course } = unit;
    if (status === "planned")
      return world.onlyBegun && !(world.ships && issueOf(floor, unit)) ? { kind: "ready" } : "it is ready";
    if (wasToldMore(unit)) return "its worker has a new message";
    if (status === "passed" || !attempt) return undefined;
    if (status === "needs-correction")
      return wasDirected(unit) && course?.next === "fresh" ? "it starts afresh" : describeRework(unit.rework);
    const { id, finish } = attempt;
    return (!finish || wasCutShort(finish)) && `${id} was cut short (${finish?.reason ?? "lost"})`;
  },

  VALIDATE(unit) {
    if (hasPassed(unit)) return undefined;
    const doubt = unmeasurable(unit);
    if (doubt) return `${unit.attempt?.id} could not be measured last time: ${doubt.note}`;
    return unit.ownsChecks.length === 0 && `${unit.attempt?.id} has not been measured`;
  },

  REVIEW: (unit, { config }) =>
    !hasPassed(unit) && isReviewDue(unit, config) && `${unit.attempt?.id} has passed its gates, and awaits review`,

  REQUEST_INSPECTION: (unit) => !hasPassed(unit) && `${unit.attempt?.id} has readings and no verdict`,

  AUDIT: (unit, { floor, config }) => !isOnItsWayIn(unit) && (auditWait(floor, unit) ?? whyAudit(unit, floor, config)),

  REQUEST_APPROVAL(unit, { world }) {
    if (awaitsApproval(unit)) return { kind: "approval" };
    return world.approve && !isOnItsWayIn(unit) && unit.approvedTree !== unit.pass?.tree && "it has passed";
  },

  LAND(unit, { floor, world }) {
    const { landing, deferred } = unit;
    // It must not slip past its review by landing on the local branch.
    if (!world.ships && (unit.pull?.asked.length || issueOf(floor, unit))) return { kind: "unshipped" };
    if (world.noLand && !landing) return { kind: "held-back" };
    return deferred ? `it passed, but ${deferred.reason}` : "it is ready to land";
  },
};
