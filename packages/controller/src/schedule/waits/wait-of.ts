import {
  awaitsApproval,
  describeObjections,
  type Floor,
  isInFlight,
  isParked,
  isSecret,
  type Unit,
  unmeasurable,
} from "@flywheel-factory/ledger";
import { type Audits, auditOfMaker, nonconformanceOf, showMaker } from "@flywheel-factory/ledger/internal";
import { faultsOf } from "../faults.js";
import { isMeantToMend, isMergeable } from "../landable.js";
import { mendableParts } from "../may-be-mended.js";
import { isDoneOnceApproved, standingObjections } from "../objected.js";
import { beyondAccepting, ownersCall } from "../owners-call.js";
import { describeRework } from "../rework.js";
import { endingOf } from "./table.js";
import type { Wait } from "./wait.js";

type Maker = Parameters<typeof showMaker>[0];

/** A brief that a model wrote, with keys that only a person may allow. */
export const proposalWait = ({ unapproved: keys, proposedBy: by, brief }: Unit): Wait | undefined =>
  keys && { kind: "proposal", by, keys, path: brief.path };

export const personsStop = ({ stopped }: Unit): Wait | undefined =>
  stopped && { kind: stopped.taken ? "taken" : "stopped", session: stopped.session, note: stopped.note };

/** The open nonconformance of a model, which holds all that it builds. */
export function makerWait(audits: Audits | undefined, maker: Maker | undefined): Wait | undefined {
  const known = auditOfMaker(audits, maker);
  return known?.open && { kind: "audit", of: known.open.task, findings: known.open.findings, maker: showMaker(known) };
}

/** The nonconformance that holds a unit: its model's, or its own. */
export function auditWait({ audits }: Floor, unit: Unit): Wait | undefined {
  const own = nonconformanceOf(audits, unit);
  return makerWait(audits, unit.attempt) ?? (own && { kind: "audit", of: own.task, findings: own.findings });
}

/** The nonconformances that hold something, by the unit that each was found in. That unit may have closed. */
export function unsettledAudits(floor: Floor): Map<string, Wait> {
  const waits = [
    ...[...floor.open.values()].map((unit) => auditWait(floor, unit)),
    ...(floor.audits?.makers ?? []).map((maker) => makerWait(floor.audits, maker)),
  ];
  return new Map(waits.flatMap((wait) => (wait?.kind === "audit" ? [[wait.of, wait] as const] : [])));
}

/** The goals that need a person: the planner has a question, or the work has landed and its acceptance fails. */
export function goalWaits({ goals, unmet = [], open }: Floor): Wait[] {
  const hasWork = (goal: string) => [...open.values()].some((unit) => unit.goal === goal);
  return goals.flatMap(({ id: goal, status, question }): Wait[] => {
    if (status !== "active") return [];
    if (question) return [{ kind: "planner-asks", goal, question }];
    const failing = unmet.find((each) => each.goal === goal)?.commands;
    return failing && !hasWork(goal) ? [{ kind: "unmet-goal", goal, failing }] : [];
  });
}

/** No new unit starts on a red base, but for a fix that has a red gate among its own. */
export function redBaseWait({ base }: Floor, unit: Unit): Wait | undefined {
  if (unit.attempt || !base?.red.length) return undefined;
  const mendsIt = base.red.some(({ command }) => isMeantToMend(unit, command));
  return mendsIt ? undefined : { kind: "red-base", base };
}

export function needWait(floor: Floor, { brief }: Unit, need: string): Wait {
  const status = floor.unit(need)?.status;
  return status === "withdrawn" ? { kind: "withdrawn-need", need, path: brief.path } : { kind: "need", need, status };
}

function parkedWait(unit: Unit, why: string): Wait {
  const kind = ownersCall(unit);
  if (!kind) return { kind: "objection", why, hasSecret: standingObjections(unit).some(isSecret) };
  const fault = beyondAccepting(unit);
  return { kind, why, fault: fault && describeRework(fault) };
}

/** What keeps a unit from every station. */
export function stopOf(floor: Floor, unit: Unit): Wait | undefined {
  const { status, question, reason = status, reverts } = unit;
  if (unit.stranded) return { kind: "stranded", why: unit.stranded };
  const byPerson = proposalWait(unit) ?? (unit.landing ? undefined : personsStop(unit));
  if (byPerson) return byPerson;
  if (unit.pullWait) return { kind: "pull", ...unit.pullWait };
  if (status === "blocked" && question) return { kind: "question", text: question, asker: unit.asker };
  if (isParked(unit)) return parkedWait(unit, reason);
  if (status === "blocked" || status === "rejected") {
    const parts = mendableParts(unit);
    const mendable = parts.length > 0 ? { path: unit.brief.path, parts } : undefined;
    return { kind: "blocked", why: reason, hasRun: !!unit.attempt, mendable };
  }
  if (reverts && !unit.pass) return { kind: "half-reverted", reverts };
  const ids = unit.course?.awaits?.filter((id) => floor.open.has(id)) ?? [];
  return status === "needs-correction" && ids.length > 0 ? { kind: "children", ids } : undefined;
}

/** What went wrong with the last step of a unit that has run. */
function setbackOf(unit: Unit): Wait | undefined {
  const { status, attempt, deferred, rework } = unit;
  if (deferred) return { kind: "deferred", why: deferred.reason, fix: deferred.fix };
  if (!attempt) return undefined;
  const { id, finish, inPlace: byHand } = attempt;
  if (isInFlight(unit) || status === "lost") return { kind: "lost", attempt: id, byHand };
  if (status === "needs-correction") return { kind: "sent-back", rework, byHand };
  if (status !== "finished") return undefined;
  const reading = unmeasurable(unit);
  if (reading) return { kind: "unmeasurable", reading, byHand };
  if (finish?.cause === "auth") return { kind: "signed-out", worker: attempt.worker, byHand };
  return finish && finish.reason !== "stop" ? { kind: "cut-short", attempt: id, finish, byHand } : undefined;
}

function unjudgedWait(unit: Unit, byHand: boolean): Wait {
  const objections = describeObjections(standingObjections(unit));
  // A pass by hand would be refused, and no drive will put the objections to anyone.
  if (byHand && objections && isDoneOnceApproved(unit)) return { kind: "objection", why: objections };
  const faults = faultsOf(unit);
  return {
    kind: "unjudged",
    verdict: faults ? "rework" : "pass",
    byHand,
    why: faults ? describeRework(faults) : objections,
  };
}

function nextStepOf(floor: Floor, unit: Unit): Wait {
  const { status, header } = unit;
  const byHand = unit.attempt?.inPlace !== false;
  if (status === "passed") return { kind: "unlanded", byHand };
  if (status !== "needs-correction" && unit.ownsChecks.length > 0) return unjudgedWait(unit, byHand);
  if (status !== "planned") return { kind: "unmeasured", byHand };
  const need = header.Needs.find((id) => floor.unit(id)?.status !== "landed");
  return need === undefined ? { kind: "ready" } : needWait(floor, unit, need);
}

/** Why an open unit is where it is, if no process is working on it. Limits and busy workers are for `decide` to weigh. */
export function waitOf(floor: Floor, unit: Unit): Wait {
  const gone = unit.landing ? undefined : unit.header.Needs.find((id) => floor.unit(id)?.status === "withdrawn");
  return (
    stopOf(floor, unit) ??
    (unit.pass && !unit.landing ? auditWait(floor, unit) : undefined) ??
    (awaitsApproval(unit) ? { kind: "approval" } : undefined) ??
    (gone === undefined ? redBaseWait(floor, unit) : needWait(floor, unit, gone)) ??
    setbackOf(unit) ??
    nextStepOf(floor, unit)
  );
}

/** What a unit that was built in a person's own checkout waits for, since no drive takes it any further. */
export function byHandWait(floor: Floor, unit: Unit): Wait | undefined {
  if (unit.status === "planned" || isMergeable(unit)) return undefined;
  const next = waitOf(floor, unit);
  return endingOf(next) === "person" ? next : { kind: "by-hand", next };
}
