import { unmeasurable } from "../floor/readings.js";
import { isClosed, isInFlight, type Unit } from "../floor/unit.js";
import { type Rule, type Violation, violation } from "./rule.js";

function underWay(unit: Unit): Violation | undefined {
  if (isInFlight(unit)) {
    return violation(`${unit.id} ${unit.attempt?.id} is still in flight`, "wait", unit.id);
  }
  if (unit.shipping) return violation(`${unit.id} is in the middle of shipping`, "ship", unit.id);
  return unit.landing && violation(`${unit.id} is in the middle of landing`, "land", unit.id);
}

const WORK = [
  "blocked",
  "retried",
  "dispatched",
  "validated",
  "owns_checked",
  "inspected",
  "approved",
  "rebased",
  "excepted",
] as const;

export const closedStaysClosed: Rule = {
  id: "closed",
  kinds: ["amended", "withdrawn", "stopped", "steered", "answered", "handed_back", ...WORK],
  check: ({ unit }) => (isClosed(unit) ? violation(`${unit.id} is ${unit.status}`, "replan", unit.id) : undefined),
};

export const oneThingAtATime: Rule = {
  id: "in-flight",
  kinds: ["planned", "reviewed", "review_finding", ...WORK],
  check: ({ unit }) => underWay(unit),
};

export const noWithdrawalInFlight: Rule<"withdrawn"> = {
  id: "W1",
  kinds: ["withdrawn"],
  check: ({ unit }) => underWay(unit),
};

export const noAmendmentWhileLanding: Rule<"amended" | "steered"> = {
  id: "in-flight",
  kinds: ["amended", "steered"],
  check: ({ unit }) => (unit.landing || unit.shipping ? underWay(unit) : undefined),
};

export const onlyTheLiveAttemptReports: Rule<"started" | "worker_plan" | "report" | "finished" | "lost"> = {
  id: "attempt",
  kinds: ["started", "worker_plan", "report", "finished", "lost"],
  check: ({ unit, event }) =>
    isInFlight(unit) && unit.attempt?.id === event.attempt
      ? undefined
      : violation(`${unit.id} ${event.attempt} is not in flight`, "see-floor"),
};

export const attemptsAreNumberedInOrder: Rule<"dispatched"> = {
  id: "attempt",
  kinds: ["dispatched"],
  check: ({ unit, event }) =>
    event.attempt === `r${unit.attempts.r + 1}` || event.attempt === `c${unit.attempts.c + 1}`
      ? undefined
      : violation(`${event.attempt} is not the next attempt of ${unit.id}`, "dispatch", unit.id),
};

export const onlyAStoppedUnitIsRetried: Rule<"retried"> = {
  id: "not-stopped",
  kinds: ["retried"],
  check: ({ unit }) =>
    unit.stopped ||
    ["blocked", "rejected", "needs-correction", "lost"].includes(unit.status) ||
    (unit.status === "finished" && unmeasurable(unit))
      ? undefined
      : violation(`${unit.id} has not stopped: it is ${unit.status}`, "carry-on"),
};

export const aStoppedUnitStaysStopped: Rule<"dispatched"> = {
  id: "stopped",
  kinds: ["dispatched"],
  check: ({ unit: { id, stopped } }) => stopped && violation(`${stopped.session} stopped ${id}`, "retry", id),
};
