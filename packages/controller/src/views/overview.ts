import { setImmediate } from "node:timers/promises";
import { isInFlight, type Unit } from "@flywheel-factory/ledger";
import { isLocked } from "@flywheel-factory/workcell";
import { readEnd } from "../basics/read-end.js";
import { lastUsage } from "../run/agent/meter.js";
import { recordedBrief } from "../run/briefs/briefs.js";
import { type Context, requireUnit } from "../run/context.js";
import { runningGates } from "../run/gates/running.js";
import { heldOutside } from "../run/held-outside.js";
import { nextSteps } from "../run/next-steps.js";
import { observe } from "../run/observe.js";
import type { World } from "../schedule/actions.js";
import { pauseOn } from "../schedule/limits/pauses.js";
import { productLineOf } from "../schedule/lines.js";
import { describeWait, freezeTerms, holdOf } from "../schedule/waits/table.js";
import { skinOf } from "./skin.js";
import { concernsOf, stoppagesOf } from "./status.js";

const LAST_LINE_BYTES = 8192;
/** Reading the briefs costs a little for each, so many are read less often. */
const REST_MS_A_BRIEF = 10;

/** What an overview is made from. It takes no git. */
type Sources = Pick<Context, "config" | "layout" | "ledger" | "now" | "env" | "mask" | "decide">;

/** What a running agent last said or did, when, and what it has cost so far. After the agent, the gate that is running. */
export function activityOf(context: Sources, unit: Unit): { line?: string; at?: string; cost?: number } | undefined {
  if (!isInFlight(unit)) {
    const commands = runningGates(context, unit.id);
    if (commands.length === 0) return undefined;
    return { line: context.mask(`running ${commands.length > 1 ? "gates" : "gate"}: ${commands.join(" · ")}`) };
  }
  const { id, attempt, updatedAt } = unit;
  const end = readEnd(context.layout.run(id, attempt?.id ?? "", "log"), LAST_LINE_BYTES);
  const line = context
    .mask(end?.text ?? "")
    .split("\n")
    .findLast((each) => each.trim());
  return { line, at: end?.at ?? updatedAt, cost: lastUsage(context, id).cost };
}

/** Gives the overview at once, whenever it is asked. What it says of the briefs' files is from the look before. */
export async function watchOverview(context: Context) {
  let held = await heldOutside(context);
  let restsUntil = 0;
  async function lookAtBriefs(count: number): Promise<void> {
    restsUntil = Number.POSITIVE_INFINITY;
    await setImmediate();
    held = await heldOutside(context).catch(() => held);
    restsUntil = performance.now() + count * REST_MS_A_BRIEF;
  }
  return () => {
    const floor = context.ledger.floor();
    if (performance.now() >= restsUntil) void lookAtBriefs(floor.open.size);
    const stillOpen = new Map([...held].filter(([task]) => floor.open.has(task)));
    return overviewIn(context, observe(context, floor, { held: stillOpen }));
  };
}

/** The open units, each with its next step, and the workers and lines that they share. */
export function overviewIn(context: Sources, world: World) {
  const { config, layout, ledger } = context;
  const floor = ledger.floor();
  const now = context.now();
  const { paused, frozen } = stoppagesOf(floor, now);
  const steps = new Map(nextSteps(context, world).map((action) => [action.task, action]));
  const waits = concernsOf(floor, (task) => world.busy.has(task), world.held);
  const concerns = new Map(Array.from(waits, ([task, wait]) => [task, holdOf(wait, task)]));
  const closed = [...concerns.keys()].flatMap((task) => (floor.open.has(task) ? [] : (floor.unit(task) ?? [])));
  return {
    now,
    frozen: frozen && floor.freeze && { ...frozen, terms: freezeTerms(floor.freeze) },
    redBase: floor.base?.red.length ? describeWait({ kind: "red-base", base: floor.base }) : undefined,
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
