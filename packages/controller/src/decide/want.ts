import { type Floor, isInFlight, type Unit } from "@flywheel-factory/ledger";
import { hasUntold, importedHold, unmeasurable, wasCutShort } from "@flywheel-factory/ledger/internal";
import type { Config } from "../config/schema.js";
import { approvalHold, landingHold, stopHold, wayOn } from "../views/rework.js";
import type { ActionKind, Hold, Step, World } from "./actions.js";
import { afterFailure } from "./after-failure.js";
import { beforeLanding } from "./audit.js";
import { changedFooting, isMergeable } from "./landable.js";
import { isReviewDue } from "./review-due.js";

const DOING: Partial<Record<ActionKind, string>> = {
  DISPATCH: "its cell is being set up",
  VALIDATE: "its gates are running",
  REVIEW: "it is being reviewed",
  DIRECT: "its direction is being reviewed",
  AUDIT: "it is being audited",
  LAND: "it is landing",
};

export const heldBy = ({ reason, fix, until }: Hold): Step =>
  until ? { kind: "WAIT", reason, fix, until } : { kind: "HOLD", reason, fix };

function byHand({ id, status }: Unit): Step {
  const fixes: Partial<Record<Unit["status"], string>> = {
    passed: `commit its files, then: flywheel land ${id} --commit HEAD`,
    finished: `flywheel validate ${id}, then flywheel inspect ${id} --verdict pass --session YOUR-NAME`,
  };
  const fix = fixes[status] ?? `flywheel run ${id} --resume`;
  return { kind: "HOLD", reason: "it was built in your own checkout, so it is finished by hand", fix };
}

/** What one unit needs next, before it is weighed against the others. */
export function want(unit: Unit, floor: Floor, world: World, config: Config): Step {
  const { id, status, attempt } = unit;
  if (world.busy.has(id)) {
    const doing = isInFlight(unit) ? `${attempt?.id} is running` : DOING[world.busy.get(id) ?? "WAIT"];
    return { kind: "WAIT", reason: doing ?? "a command is working on it" };
  }
  const imported = importedHold(unit);
  if (imported) return { kind: "HOLD", reason: imported.problem, fix: imported.fix };
  const hold = world.held.get(id) ?? approvalHold(unit);
  if (hold) return heldBy(hold);
  if (isInFlight(unit)) return { kind: "MARK_LOST", reason: `the process that ran ${attempt?.id} is gone` };
  const stop = !unit.landing && stopHold(unit);
  if (stop) return heldBy(stop);
  if (status === "blocked" || status === "rejected") {
    return { kind: "HOLD", reason: unit.reason ?? status, fix: wayOn(unit) };
  }
  if (unit.reverts && !unit.pass)
    return { kind: "HOLD", reason: "it was interrupted", fix: `flywheel revert ${unit.reverts}` };
  if (status === "planned" && world.onlyBegun) return { kind: "WAIT", reason: "it is ready", fix: "flywheel drive" };
  if (status === "planned") return { kind: "DISPATCH", reason: "it is ready" };
  if (!isMergeable(unit)) return byHand(unit);
  const changed = !unit.landing && !unit.shipping && !unit.course?.awaits && changedFooting(floor, unit);
  if (changed) return { kind: "REBASE", reason: `${changed}, which it is built on, has changed` };
  if (attempt && hasUntold(unit) && !unit.course?.awaits)
    return { kind: "DISPATCH", reason: "its owner has said more" };
  if (status === "passed" || !attempt) {
    const audit = beforeLanding(unit, floor, config);
    if (audit) return audit;
    const hold = landingHold(unit);
    if (hold) return heldBy(hold);
    if (world.approve && !unit.landing && !unit.shipping && unit.approvedTree !== unit.pass?.tree)
      return { kind: "REQUEST_APPROVAL", reason: "it has passed" };
    if (world.noLand && !unit.landing) return { kind: "WAIT", reason: "it has passed", fix: "flywheel land --all" };
    return { kind: "LAND", reason: unit.deferred ? `it passed, but ${unit.deferred.reason}` : "it is ready to land" };
  }
  if (status === "needs-correction") return afterFailure(unit, floor, config);
  if ((unit.providerErrors ?? 0) >= Math.max(2, config.limits.max_attempts)) {
    return { kind: "BLOCK", reason: `its provider fails on this unit, and not on others: ${attempt.finish?.note}` };
  }
  if (!attempt.finish || wasCutShort(attempt.finish)) {
    return { kind: "DISPATCH", reason: `${attempt.id} was cut short (${attempt.finish?.reason ?? "lost"})` };
  }
  const doubt = unmeasurable(unit);
  if (doubt) return { kind: "VALIDATE", reason: `${attempt.id} could not be measured last time: ${doubt.note}` };
  if (isReviewDue(unit, config))
    return { kind: "REVIEW", reason: `${attempt.id} has passed its gates, and awaits review` };
  return unit.ownsChecks.length === 0
    ? { kind: "VALIDATE", reason: `${attempt.id} has not been measured` }
    : { kind: "REQUEST_INSPECTION", reason: `${attempt.id} has readings and no verdict` };
}
