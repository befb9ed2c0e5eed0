import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Context } from "../context.js";
import type { Action } from "../decide/actions.js";
import { observe } from "../decide/observe.js";
import { checkDueGoals } from "../planning/acceptance.js";
import type { Target } from "../target.js";
import { spentSince } from "../views/spent-since.js";
import { admit } from "./admit.js";
import { watchBase } from "./base-watch.js";
import { openCrew } from "./crew.js";
import type { Herald } from "./herald.js";
import { HOLD_MS, type Holds, openHolds } from "./holds.js";
import type { Intake } from "./intake.js";
import type { DriveOptions } from "./options.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import { upkeepOf } from "./upkeep.js";

const TICK_MS = 250;
/** While it only waits for the clock, which may be hours. */
const SLOW_TICK_MS = 2000;
/** Looking at the briefs costs a little for each, so a large folder is looked at less often. */
const BRIEF_MS = 10;
/** Deciding costs a little for each open unit, so the loop rests this many times as long before it decides again. */
const REST_PER_DECISION = 12;

const NOT_ASKED_FOR = { reason: "it is not one of the units that were named", fix: "flywheel drive" };

const sleep = (ms: number, signal: AbortSignal) => ms > 0 && setTimeout(ms, undefined, { signal }).catch(() => {});

/** How a service's round differs from a drive. It never sits a pause out, since it will come round again. */
export interface Service {
  readonly holds: Holds;
  /** No brief is planned, and no unit started. */
  readonly onlyBegun: boolean;
  /** Every other unit is left as it is. */
  readonly only?: readonly string[];
}

/** Observes, decides and performs, until nothing can move. */
export async function workTheLine(
  context: Context,
  target: Target,
  intake: Intake,
  options: DriveOptions & { readonly herald: Herald },
  service?: Service,
): Promise<Outcome> {
  const { branch } = target;
  const { totals: before, position: since } = context.ledger.floor();
  const seen = new Set<string>();
  const holds = service?.holds ?? openHolds(options.watch ? HOLD_MS : undefined);
  // Our own stop joins the caller's, so that no agent outlives a drive that fails.
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const keepUp = upkeepOf(context);
  // A drive that finds nothing to do must not take the last one's place in the report.
  let isAnnounced = !!service;
  let hasRested = false;
  let intakeDue = 0;
  let nap = new AbortController();
  signal.addEventListener("abort", () => nap.abort());
  const base = watchBase(context, branch, signal, (trouble) => {
    if (trouble) holds.add(branch, { ...trouble, holds: "agents" });
    nap.abort();
  });
  const crew = openCrew(context, {
    ...options,
    branch,
    signal,
    onSettled(task, setback) {
      if (setback) holds.add(task, setback, context.ledger.floor().unit(task)?.order.updated);
      nap.abort();
    },
    onFault: (error) => failure.abort(error),
  });

  async function takeInBriefs(): Promise<void> {
    if (service?.onlyBegun) return;
    const arrivals = await intake.look(`refs/heads/${branch}`);
    for (const arrival of arrivals) options.onArrival?.(arrival);
    await admit(context, arrivals, target);
    for (const { task, ignored } of arrivals) if (!ignored) holds.lift(task);
  }

  async function lookAtTheTip(): Promise<void> {
    const tip = await base.look();
    if (tip) holds.tipIs(tip);
  }

  try {
    await lookAtTheTip();
    for (let lookedAt = performance.now(), wasIdle = false; ; ) {
      failure.signal.throwIfAborted();
      if (!signal.aborted && (wasIdle || performance.now() - lookedAt >= TICK_MS)) {
        if (wasIdle || performance.now() >= intakeDue) {
          await takeInBriefs();
          intakeDue = performance.now() + intake.size() * BRIEF_MS;
        }
        await lookAtTheTip();
        lookedAt = performance.now();
      }

      await keepUp();

      nap = new AbortController();
      const floor = context.ledger.floor();
      const now = context.now();
      const own = {
        busy: crew.busy,
        starting: crew.starting,
        baseUnchecked: base.isUnchecked(),
        allowance: context.allowance,
        noLand: options.noLand,
        approve: options.approve,
        onlyBegun: service?.onlyBegun,
      };
      const began = performance.now();
      const setAside = holds.current(floor, now, intake.refusals);
      if (service?.only)
        for (const task of floor.open.keys()) if (!service.only.includes(task)) setAside.held.set(task, NOT_ASKED_FOR);
      const world = observe(context, floor, { ...setAside, ...own });
      const actions = context.decide(floor, world, context.config, now);
      const restUntil = began + Math.min((performance.now() - began) * REST_PER_DECISION, SLOW_TICK_MS);
      for (const task of floor.open.keys()) seen.add(task);
      const isDue = ({ kind, task }: Action) =>
        kind !== "WAIT" && kind !== "HOLD" && !crew.busy.has(task) && !world.held.has(task);
      options.herald.look(floor);
      const due = signal.aborted ? [] : actions.filter(isDue);
      if (due.length > 0 && !isAnnounced) {
        isAnnounced = true;
        await context.record([{ task: "", kind: "drive_started", branch }]);
        continue;
      }
      crew.start(due);
      hasRested &&= due.length === 0;
      const spend = spentSince(floor, before.spend);
      options.onProgress?.({
        floor,
        actions,
        busy: new Set([...world.busy.keys(), ...due.map(({ task }) => task)]),
        activity: crew.activity,
        landed: floor.totals.landed - before.landed,
        spend,
      });

      const awaitsOthers = world.busy.size > 0 || world.quiet || holds.awaitsRival() || intake.unsettled();
      const alarm = actions.reduce(
        (first, { until }) => (until ? Math.min(first, Date.parse(until)) : first),
        Infinity,
      );
      const resting = crew.busy.size === 0 && !base.checking();
      const idle =
        resting &&
        (signal.aborted || (!awaitsOthers && alarm > (service ? now.getTime() + SLOW_TICK_MS : Number.MAX_VALUE)));
      // The drive ends on its second idle turn in a row, the first having looked for a last brief.
      if (idle && options.watch && !signal.aborted) {
        if (!hasRested) options.onRest?.(await checkDueGoals(context, branch, signal));
        hasRested = true;
        await sleep(2 * TICK_MS, nap.signal);
        continue;
      }
      if (idle && (wasIdle || signal.aborted)) {
        const ending = {
          target,
          onto: options.onto,
          ships: !!options.ship,
          interrupted: signal.aborted,
          held: world.held,
        };
        return outcomeOf(context, { ...ending, since, seen, actions, spend });
      }
      wasIdle = idle;
      const napMs = Math.min(
        resting && !awaitsOthers && !options.watch ? SLOW_TICK_MS : TICK_MS,
        Math.max(alarm - now.getTime(), 10),
      );
      if (idle) continue;
      await sleep(napMs, nap.signal);
      if (crew.busy.size > 0) await sleep(restUntil - performance.now(), signal);
    }
  } finally {
    failure.abort();
    await Promise.all([crew.finished(), base.checking()]);
  }
}
