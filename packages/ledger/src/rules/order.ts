import { unmeasurable } from "../floor/readings.js";
import { isClosed, isInFlight, type Unit } from "../floor/unit.js";
import type { Rule, Violation } from "./rule.js";

function underWay(unit: Unit): Violation | undefined {
  if (isInFlight(unit)) {
    return { problem: `${unit.id} ${unit.attempt?.id} is still in flight`, fix: `flywheel wait ${unit.id}` };
  }
  if (unit.shipping) return { problem: `${unit.id} is in the middle of shipping`, fix: `flywheel ship ${unit.id}` };
  return unit.landing && { problem: `${unit.id} is in the middle of landing`, fix: `flywheel land ${unit.id} --merge` };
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
  check: ({ unit }) =>
    isClosed(unit)
      ? {
          problem: `${unit.id} is ${unit.status}`,
          fix: `to start it over: flywheel log --task ${unit.id} --kind planned --replan`,
        }
      : undefined,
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
      : { problem: `${unit.id} ${event.attempt} is not in flight`, fix: "flywheel status" },
};

export const attemptsAreNumberedInOrder: Rule<"dispatched"> = {
  id: "attempt",
  kinds: ["dispatched"],
  check: ({ unit, event }) =>
    event.attempt === `r${unit.attempts.r + 1}` || event.attempt === `c${unit.attempts.c + 1}`
      ? undefined
      : { problem: `${event.attempt} is not the next attempt of ${unit.id}`, fix: `flywheel run ${unit.id}` },
};

export const onlyAStoppedUnitIsRetried: Rule<"retried"> = {
  id: "not-stopped",
  kinds: ["retried"],
  check: ({ unit }) =>
    unit.stopped ||
    ["blocked", "rejected", "needs-correction", "lost"].includes(unit.status) ||
    (unit.status === "finished" && unmeasurable(unit))
      ? undefined
      : { problem: `${unit.id} has not stopped: it is ${unit.status}`, fix: "flywheel drive" },
};

export const aStoppedUnitStaysStopped: Rule<"dispatched"> = {
  id: "stopped",
  kinds: ["dispatched"],
  check: ({ unit: { id, stopped } }) =>
    stopped && { problem: `${stopped.session} stopped ${id}`, fix: `flywheel retry ${id}` },
};
