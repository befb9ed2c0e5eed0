import { inNeedsOrder } from "@flywheel-factory/landing/internal";
import type { Unit } from "@flywheel-factory/ledger";
import { firstArticleGap } from "@flywheel-factory/ledger/internal";
import { type Lock, waitForLock } from "@flywheel-factory/workcell";
import { refused, troubleOf } from "../../basics/error.js";
import { fixOf } from "../../record/open-ledger.js";
import { atStation } from "../../run/at-station.js";
import { followBrief } from "../../run/briefs/follow-brief.js";
import { tidy } from "../../run/cells/tidy.js";
import { type Context, requireUnit } from "../../run/context.js";
import { takeLease } from "../../run/lease.js";
import { requireEnv } from "../../run/requirements.js";
import { ensureTarget } from "../../run/target.js";
import { auditsFirstArticles } from "../../schedule/audit-policy.js";
import { isMergeable, LONGEST_QUEUE } from "../../schedule/landable.js";
import { type Landing, type MergeOptions, notPassed, type Tell } from "./outcome.js";
import { Queue } from "./queue.js";
import { recoverLandings } from "./recover.js";

export type { MergeOptions };

export function requireReady(context: Context, unit: Unit): void {
  if (!unit.pass) throw notPassed(unit);
  if (unit.shipping) throw refused("shipping", `${unit.id} is in the middle of shipping`, `flywheel ship ${unit.id}`);
  if (!isMergeable(unit)) {
    const fix = `commit its files, then: flywheel land ${unit.id} --commit HEAD`;
    throw refused("workdir", `${unit.id} was built in your own checkout, so there is nothing to merge`, fix);
  }
  // The ledger's door would refuse this only after the gates, together with the rest of the stack.
  const gap =
    auditsFirstArticles(context.config) && !unit.landing && firstArticleGap(context.ledger.floor().audits, unit);
  if (gap) throw refused("T7", gap.problem, fixOf(gap));
  requireEnv(context, unit.header);
}

/** Runs a queue of units whose leases the caller holds. Each is told of once it is settled, and its cell given back. */
async function runQueue(
  context: Context,
  tasks: readonly string[],
  options: MergeOptions,
  tell: (landing: Landing) => void,
) {
  const before = new Map(tasks.map((task) => [task, requireUnit(context, task)]));
  const tidying: Promise<void>[] = [];
  const onSettled = (landing: Landing) => {
    const unit = before.get(landing.task);
    if (landing.result !== "landed" || !unit) return tell(landing);
    // The next start finishes a tidying that fails.
    tidying.push(
      tidy(context, unit)
        .catch(() => undefined)
        .then((leftovers) => tell({ ...landing, leftovers })),
    );
  };
  const lock = await waitForLock(context.layout.lock("landing"), options.signal);
  try {
    await recoverLandings(context);
    const units = tasks.map((task) => requireUnit(context, task));
    for (const { id: task, landed } of units) if (landed) onSettled({ task, result: "landed", commit: landed.commit });
    const unlanded = units.filter(({ landed }) => !landed);
    await new Queue(context, unlanded, options, onSettled).drain();
  } finally {
    lock.release();
    await Promise.all(tidying);
  }
}

/** Merges a passed unit with the target's tip, measures that tree, and moves the branch to it as one commit. */
export function landByMerge(context: Context, task: string, options: MergeOptions = {}): Promise<Landing> {
  return atStation(context, task, async (unit) => merge(context, await followBrief(context, unit), options));
}

/** The same, for a caller who holds the lease. */
export async function merge(context: Context, unit: Unit, options: MergeOptions): Promise<Landing> {
  if (!unit.landed) requireReady(context, unit);
  if (!unit.landed && !unit.landing) await ensureTarget(context, options.onto);
  const landings: Landing[] = [];
  await runQueue(context, [unit.id], options, (landing) => landings.push(landing));
  return landings[0] ?? { task: unit.id, result: "waiting" };
}

/** Lands these passed units as one stack, as far as that is green. Each lease is let go as its unit is settled. */
export async function landTogether(
  context: Context,
  tasks: readonly string[],
  options: MergeOptions,
  tell: Tell,
): Promise<void> {
  const leases = new Map<string, Lock>();
  const settle: Tell = (task, outcome) => {
    leases.get(task)?.release();
    leases.delete(task);
    tell(task, outcome);
  };
  for (const task of tasks) {
    try {
      leases.set(task, takeLease(context, task));
      const unit = await followBrief(context, requireUnit(context, task));
      if (!unit.landed) requireReady(context, unit);
    } catch (error) {
      settle(task, { error });
    }
  }
  try {
    await runQueue(context, [...leases.keys()], options, (landing) => settle(landing.task, { landing }));
  } catch (error) {
    for (const task of [...leases.keys()]) settle(task, { error });
  }
}

/** Lands every unit that has passed in a cell. */
export async function landAll(context: Context, options: MergeOptions = {}): Promise<Landing[]> {
  const passed = [...context.ledger.floor().open.values()].filter((unit) => unit.pass && isMergeable(unit));
  const tasks = inNeedsOrder(passed.map(({ id, header }) => ({ id, needs: header.Needs }))).map(({ id }) => id);
  if (tasks.length > 0) await ensureTarget(context, options.onto);
  const landings: Landing[] = [];
  while (tasks.length > 0) {
    await landTogether(context, tasks.splice(0, LONGEST_QUEUE), options, (task, outcome) => {
      if ("landing" in outcome) return void landings.push(outcome.landing);
      const { message: reason, fix } = troubleOf(outcome.error);
      landings.push({ task, result: "waiting", reason, fix });
    });
    options.signal?.throwIfAborted();
  }
  return landings;
}
