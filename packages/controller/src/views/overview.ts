import { isInFlight, type Unit } from "@flywheel-factory/ledger";
import { isLocked } from "@flywheel-factory/workcell";
import { readEnd } from "../basics/read-end.js";
import { lastUsage } from "../run/agent/meter.js";
import { recordedBrief } from "../run/briefs/briefs.js";
import { type Context, requireUnit } from "../run/context.js";
import { observe } from "../run/observe.js";
import type { World } from "../schedule/actions.js";
import { pauseOn } from "../schedule/limits/pauses.js";
import { productLineOf } from "../schedule/lines.js";
import { endingOf, holdOf } from "../schedule/waits/table.js";
import { skinOf } from "./skin.js";
import { concernsOf, stoppagesOf } from "./status.js";

const LAST_LINE_BYTES = 8192;

/** What an overview is made from. It takes no git. */
type Vantage = Pick<Context, "config" | "layout" | "ledger" | "now" | "env" | "mask" | "decide">;

/** What a running agent last said or did, when, and what it has cost so far. */
export function activityOf(context: Vantage, unit: Unit) {
  if (!isInFlight(unit)) return undefined;
  const { id, attempt, updatedAt } = unit;
  const end = readEnd(context.layout.run(id, attempt?.id ?? "", "log"), LAST_LINE_BYTES);
  const line = context
    .mask(end?.text ?? "")
    .split("\n")
    .findLast((each) => each.trim());
  return { line, at: end?.at ?? updatedAt, cost: lastUsage(context, id).cost };
}

/** The open units, each with its next step, and the workers and lines that they share. */
export const overview = (context: Context) => overviewIn(context, observe(context, context.ledger.floor()));

/** The same, from what has been observed. */
export function overviewIn(context: Vantage, world: World) {
  const { config, layout, ledger } = context;
  const floor = ledger.floor();
  const now = context.now();
  const { paused, frozen } = stoppagesOf(floor, now);
  const steps = new Map(context.decide(floor, world, config, now).map((action) => [action.task, action]));
  const waits = concernsOf(floor, (task) => world.busy.has(task));
  const concerns = new Map(Array.from(waits, ([task, wait]) => [task, holdOf(wait, task)]));
  // A new drive would try these again, but to no end until a person has mended something.
  for (const [task, wait] of waits)
    if (endingOf(wait) === "mending" && steps.get(task)?.kind !== "HOLD")
      steps.set(task, { kind: "HOLD", task, ...holdOf(wait, task) });
  const closed = [...concerns.keys()].flatMap((task) => (floor.open.has(task) ? [] : (floor.unit(task) ?? [])));
  return {
    now,
    frozen,
    paused,
    lowDisk: world.lowDisk,
    driving: isLocked(layout.lock("drive")),
    skin: skinOf(context),
    workers: config.workers.map((worker) => {
      const { name, adapter, model, max_parallel } = worker;
      return { name, adapter, model, max_parallel, pause: pauseOn(floor, { worker, model }, now) };
    }),
    lines: config.lines,
    units: [...floor.open.values(), ...closed].map((unit) => ({
      unit,
      step: steps.get(unit.id),
      concern: concerns.get(unit.id),
      busy: world.busy.has(unit.id),
      line: productLineOf(config, unit.header)?.name,
      activity: world.busy.has(unit.id) ? activityOf(context, unit) : undefined,
    })),
  };
}

/** A unit's brief, as it was recorded. */
export const briefText = (context: Context, task: string): string =>
  context.mask(recordedBrief(context, requireUnit(context, task)).text);
