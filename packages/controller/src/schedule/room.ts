import { type Floor, hasUntold, isInFlight, type Unit, wasCutShort } from "@flywheel-factory/ledger";
import type { Worker } from "../config/schema.js";
import { requireWorker } from "../config/workers.js";
import { heldBy, type Step, turn, type World, waiting } from "./actions.js";
import { openAuditTurns } from "./audit.js";
import { collision } from "./collision.js";
import { canBuildOn, gatheringUntil, LONGEST_QUEUE, unlandedNeeds } from "./landable.js";
import { capsOn, isSpent } from "./limits/caps.js";
import { personsFreeze } from "./limits/freeze.js";
import { tooMany } from "./limits/pace.js";
import { pausesOn } from "./limits/pauses.js";
import { crowdedOut, unknownLine } from "./lines.js";
import { needsInspector } from "./objected.js";
import { type Assignment, assign, type Outlook, workerOf } from "./routing/assign.js";
import { holdOf } from "./waits/table.js";
import { makerWait } from "./waits/wait-of.js";

/** Who is asked at a step. The auditor has turns of its own. */
const ROLES: Partial<Record<Step["kind"], "reviewer" | "director">> = { REVIEW: "reviewer", DIRECT: "director" };

/** However few the workers, this many finished units may wait before new ones are held back. */
const SHORTEST_BACKLOG = 16;

/**
 * Its work is done, in a cell, and on its way to the branch. Behind a red tip it is not, nor on top of a need that was
 * sent back: the fix may need its paths.
 */
function awaitsLanding(floor: Floor, unit: Unit): boolean {
  const { status, attempt, deferred, stopped } = unit;
  if (attempt?.inPlace !== false || deferred?.cause === "base" || stopped || hasUntold(unit)) return false;
  const isDone = status === "passed" || (status === "finished" && !!attempt.finish && !wasCutShort(attempt.finish));
  return isDone && unlandedNeeds(floor, unit).every(canBuildOn);
}

/** What units compete for: workers, gauges, the branch, the budget, and the paths that they own. */
export function openRoom(units: readonly Unit[], world: World, outlook: Outlook) {
  const { floor, config, now } = outlook;
  const freeze = personsFreeze(floor, now);
  const frozen = freeze && holdOf({ kind: "frozen", freeze });
  const busy = units.filter(({ id }) => world.busy.has(id));
  const agents = busy.flatMap((unit): Assignment | [] => {
    if (isInFlight(unit)) return unit.attempt ?? [];
    const isStarting = world.busy.get(unit.id) === "DISPATCH";
    return isStarting ? (world.starting?.get(unit.id) ?? { worker: workerOf(config, unit).name }) : [];
  });
  const others = busy.map(({ id }) => world.busy.get(id));
  const count = (kind: Step["kind"]) => others.filter((each) => each === kind).length;
  const audits = openAuditTurns(busy, world, config);
  const queueIsBusy = count("LAND") > 0;
  // A unit keeps its paths until it lands or stops, so that the next owner starts from its result.
  const isDone = (unit: Unit) => awaitsLanding(floor, unit);
  const owners = units.filter((unit) => world.busy.has(unit.id) || isInFlight(unit) || isDone(unit));
  let dispatchedAt = busy.some((unit) => world.starting?.has(unit.id) && !isInFlight(unit) && !unit.attempt)
    ? now.toISOString()
    : floor.dispatchedAt;

  // Each unit that is done keeps a cell until it lands, and a full queue lands no faster for being offered more.
  const seats = config.workers.reduce((sum, { max_parallel }) => sum + max_parallel, 0);
  const backlog = owners.filter((unit) => isDone(unit) && !world.held.has(unit.id)).length;
  const isBackedUp = queueIsBusy && backlog >= Math.max(SHORTEST_BACKLOG, 2 * seats);

  const isBeingJudged = ({ id, status, stopped, ownsChecks }: Unit) =>
    status === "finished" && (world.busy.has(id) || (ownsChecks.length > 0 && !stopped && !world.held.has(id)));
  const gathering = units.some(isBeingJudged) && gatheringUntil(units, now);
  let nextToLand: Unit | undefined;

  const isAtWork = (unit: Unit) => isInFlight(unit) || world.busy.get(unit.id) === "DISPATCH";

  const spentCap = (unit: Unit, worker: Worker, at = now) =>
    capsOn(floor, config, at, { unit, worker, allowance: world.allowance }).find(isSpent);

  function inTheWay(unit: Unit, { worker: name, model }: Assignment): Step | undefined {
    const worker = requireWorker(config, name);
    const spent = spentCap(unit, worker);
    if (spent) return heldBy(spent);
    if (world.quiet) return turn("a quiet gate has the machine to itself");
    const colleagues = agents.filter((agent) => agent.worker === name);
    if (colleagues.length >= worker.max_parallel)
      return turn(`worker ${name} is busy (max_parallel ${worker.max_parallel})`);
    if (isBackedUp && !unit.attempt) return turn(`${backlog} finished units are waiting to land`);
    const wasBroken = pausesOn(floor, { worker, model }).some(({ reason }) => reason === "breaker");
    if (wasBroken && colleagues.some((agent) => agent.model === model)) {
      return turn("another unit is finding out whether the provider is back");
    }
    const pace = tooMany({ dispatchedAt }, config, now, agents.length);
    if (pace) return turn(pace.reason, pace.until);
    // It starts from the result of its needs, so their paths are not in its way. Nor are those of what builds on it.
    const needs = unlandedNeeds(floor, unit);
    const rivals = owners.filter((other) => isAtWork(other) || !(needs.includes(other) || other.stackedOn?.[unit.id]));
    for (const other of rivals) {
      const entry = collision(config, unit.header.Owns, other.header.Owns);
      if (entry !== undefined) return turn(`${other.id} also owns ${entry}`);
    }
    const crowd = crowdedOut(config, unit.header, rivals);
    return conflictTurn(unit, rivals) ?? (crowd && turn(crowd.reason));
  }

  /** Conflicts in one file are settled one after another, each on the tip that the one before has left. */
  function conflictTurn({ conflict, snapshot }: Unit, rivals: readonly Unit[]): Step | undefined {
    if (!conflict) return undefined;
    for (const other of rivals) {
      const path = other.conflict?.paths.find((each) => conflict.paths.includes(each));
      if (path !== undefined) return turn(`${other.id} is settling a conflict in ${path} first`);
    }
    return queueIsBusy && conflict.commit === snapshot ? turn("other units are landing") : undefined;
  }

  function dispatch(unit: Unit, step: Step): Step {
    const hold = frozen ?? world.agentsHeld ?? world.lowDisk ?? unknownLine(config, unit.header);
    if (hold) return heldBy(hold);
    const assignment = assign(outlook, unit, { resume: !!unit.attempt });
    if ("rule" in assignment) {
      // A pause is not sat out for a unit that could not run at its end.
      const then = new Date(assignment.until ?? now);
      return heldBy(spentCap(unit, workerOf(config, unit), then) ? { ...assignment, until: undefined } : assignment);
    }
    const { adapter } = requireWorker(config, assignment.worker);
    const audit = makerWait(floor.audits, { adapter, model: assignment.model });
    const instead = audit ? waiting(audit) : inTheWay(unit, assignment);
    if (instead) return instead;
    agents.push(assignment);
    owners.push(unit);
    dispatchedAt = now.toISOString();
    return { ...step, assignment };
  }

  return {
    /** No other unit is let into the queue on this tick. */
    keepBranchFor(unit: Unit): void {
      nextToLand ??= unit;
    },
    /** The step, if there is room for it, and else why not. */
    admit(unit: Unit, step: Step): Step {
      const { kind } = step;
      if (kind === "DISPATCH") return dispatch(unit, step);
      const role = ROLES[kind];
      const isPaid = role || kind === "AUDIT" || (kind === "REQUEST_INSPECTION" && needsInspector(unit));
      const hold = isPaid && (frozen ?? spentCap(unit, workerOf(config, unit)));
      if (hold) return heldBy(hold);
      if (role && count(kind) >= requireWorker(config, config.staffing[role]?.worker).max_parallel) {
        return turn(`the ${role} is busy`);
      }
      const audit = audits.inTheWay(unit, step);
      if (audit) return turn(audit);
      if (kind === "LAND" && (queueIsBusy || count(kind) >= LONGEST_QUEUE)) return turn("other units are landing");
      if (kind === "LAND" && gathering) return turn("other units are about to pass", gathering);
      if (kind === "LAND" && nextToLand && !unit.landing && !unit.shipping)
        return turn(`${nextToLand.id} has had to settle conflicts again, and lands first`);
      if (kind === "VALIDATE" && count(kind) >= (config.gates.max_parallel ?? workerOf(config, unit).max_parallel)) {
        return turn("the gauges are busy");
      }
      audits.take(unit, step);
      if (kind !== "WAIT" && kind !== "HOLD") others.push(kind);
      return step;
    },
  };
}
