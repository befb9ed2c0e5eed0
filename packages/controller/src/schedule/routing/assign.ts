import type { Floor, Unit } from "@flywheel-factory/ledger";
import type { RefusalRule } from "../../basics/rules.js";
import type { Config, Worker } from "../../config/schema.js";
import { approvedFallbacks, requireWorker, type Seat } from "../../config/workers.js";
import { describePause } from "../limits/describe-pause.js";
import { isWorthWaiting, pauseOn } from "../limits/pauses.js";
import { productLineOf } from "../lines.js";
import type { Hold } from "../waits/hold.js";
import { type Route, route } from "./route.js";

/** After this many failures of its code on one model, a unit moves up the ladder. */
const FAILURES_A_STEP = 2;

/** Who runs an attempt, and why. */
export interface Assignment {
  readonly worker: string;
  readonly model?: string;
  readonly route?: Route;
}

/** Why nobody can run it now. */
export interface Unavailable extends Hold {
  readonly rule: RefusalRule;
}

/** All that an assignment is made from. */
export interface Outlook {
  readonly floor: Floor;
  readonly config: Config;
  readonly now: Date;
  /** The workers that cannot run, by name. */
  readonly workersHeld?: ReadonlyMap<string, Hold>;
}

/** What a person asked for. No fallback stands in for a model that they name. */
export interface Wish {
  readonly worker?: string;
  readonly model?: string;
  /** The attempt goes on from the last, so it stays with that worker and model. */
  readonly resume?: boolean;
}

/** A unit stays with the worker that began it, as long as the config has that worker. */
export function workerOf(config: Config, { attempt, header }: Pick<Unit, "attempt" | "header">, resume = true): Worker {
  const named = (name?: string) => config.workers.find((worker) => worker.name === name);
  return (resume && named(attempt?.worker)) || (named(productLineOf(config, header)?.worker) ?? config.workers[0]);
}

function wanted(floor: Floor, unit: Unit, worker: Worker, resume: boolean | undefined): Route | undefined {
  const { ladder, routing } = worker;
  const ladderStep = resume && unit.attempt?.worker === worker.name ? unit.ladderStep : undefined;
  if (!ladderStep?.model) return routing && route(floor, unit, worker, routing);

  const next = ladder[ladder.indexOf(ladderStep.model) + 1];
  const failures = unit.failures - ladderStep.failures;
  if (next && failures >= FAILURES_A_STEP) {
    return { pick: "ladder", model: next, reason: `it failed ${failures} times on ${ladderStep.model}` };
  }
  // A model that the config no longer offers is dropped, so that a person can mend a wrong one.
  const isOffered = ladder.includes(ladderStep.model) || routing?.candidates.includes(ladderStep.model);
  return isOffered
    ? { pick: "kept", model: ladderStep.model, reason: "the unit's last attempt was meant for it" }
    : undefined;
}

/** Why a seat cannot work now, if it cannot. With `until`, that is worth waiting for. */
export function unavailable({ floor, config, now, workersHeld }: Outlook, seat: Seat): Unavailable | undefined {
  const held = workersHeld?.get(seat.worker.name);
  if (held) return { reason: held.reason, fix: held.fix, until: held.until, rule: "agent" };
  const pause = pauseOn(floor, seat, now);
  if (!pause) return undefined;
  return {
    rule: pause.reason === "limit" || pause.reason === "near-limit" ? "rate-limit" : "breaker",
    reason: describePause(pause),
    fix: `come back then, or give worker ${seat.worker.name} an approved fallback`,
    until: isWorthWaiting(pause, config, now) ? pause.until : undefined,
  };
}

/** The seat itself or, while it cannot work, its first approved fallback that can. */
export function orFallback(outlook: Outlook, seat: Seat, route?: Route): Assignment | Unavailable {
  const trouble = unavailable(outlook, seat);
  if (!trouble) return { worker: seat.worker.name, model: seat.model, route };
  const waits = [trouble];
  for (const { worker, model } of approvedFallbacks(outlook.config, seat.worker)) {
    const its = unavailable(outlook, { worker, model });
    const meant = worker === seat.worker ? seat.model : model;
    if (!its) return { worker: worker.name, model, route: { pick: "fallback", model: meant, reason: trouble.reason } };
    waits.push(its);
  }
  return (
    waits.filter(({ until }) => until).sort((a, b) => String(a.until).localeCompare(String(b.until)))[0] ?? trouble
  );
}

/** Chooses the worker and the model of a unit's next attempt. */
export function assign(outlook: Outlook, unit: Unit, wish: Wish): Assignment | Unavailable {
  const { floor, config } = outlook;
  const worker = wish.worker === undefined ? workerOf(config, unit, !!wish.resume) : requireWorker(config, wish.worker);
  if (wish.model) {
    const { model } = wish;
    const given: Route = { pick: "given", model, reason: "it was asked for" };
    return unavailable(outlook, { worker, model }) ?? { worker: worker.name, model, route: given };
  }
  const route = wanted(floor, unit, worker, wish.resume);
  return orFallback(outlook, { worker, model: route?.model ?? worker.model ?? worker.ladder[0] }, route);
}
