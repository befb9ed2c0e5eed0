import { join } from "node:path";
import type { Gate, Measurement, Reading } from "@flywheel-factory/gauges";
import { type Draft, type Header, isGreen, type Unit } from "@flywheel-factory/ledger";
import { measuredTree } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import {
  briefRun,
  gateRun,
  gatesOf,
  lintGates,
  type Measured,
  measurementOf,
  recorded,
  stamp,
  suiteGates,
} from "../../run/gates/readings.js";
import { reusableReadings } from "../../run/gates/reuse.js";
import { showRunning } from "../../run/gates/running.js";
import { gateTimes } from "../../schedule/landable.js";
import { forerunnersOf } from "./forerunners.js";
import { lanesOf, widthFor } from "./lanes.js";

/** One tree of a stack, and how it did. */
export interface Gauged extends Measured {
  readonly green: boolean;
  /** A member's readings: of its own gates and the integration gates and, where they did not pass, of any other. */
  readingsOf(unit: Unit): Draft<"validated">[];
}

/** The units whose work a tree holds beyond the tip. */
export interface Candidate {
  readonly tip: string;
  readonly commit: string;
  readonly members: readonly Unit[];
  /** A gate that fails is run again before it counts. */
  readonly last: boolean;
  readonly signal?: AbortSignal;
}

/** Two gates with the same key are one run. A command that asks which unit it is for is that unit's alone. */
const keyOf = ({ command, vsBase }: Gate, task: string) =>
  JSON.stringify([command, vsBase, command.includes("FLYWHEEL_TASK") && task]);

/** What the cell must hold, and the gates inherit, for all of these units. */
function sharedHeader([first, ...rest]: readonly Unit[]): Header | undefined {
  const all = (field: "NeedsState" | "NeedsStateLink" | "NeedsStateCopy" | "NeedsEnv") => ({
    [field]: [...new Set([first, ...rest].flatMap((unit) => unit?.header[field] ?? []))],
  });
  return (
    first && {
      ...first.header,
      ...all("NeedsState"),
      ...all("NeedsStateLink"),
      ...all("NeedsStateCopy"),
      ...all("NeedsEnv"),
      Source: [first, ...rest].find((unit) => unit?.header.Source && unit.status !== "landed")?.header.Source,
    }
  );
}

/** The readings, less those of other units' gates that say nothing against the members. */
async function withoutExcused(
  context: Context,
  measurement: Measurement,
  readings: readonly Reading[],
  isBorrowed: (gate: Gate) => boolean,
): Promise<Reading[]> {
  const { base, logDir } = measurement;
  const hangs = (reading: Reading) => isBorrowed(reading) && reading.timedOut;
  // `vs-base` excuses only a run that started and ended. Here any failure on the tip will do.
  const onTip = readings.some(hangs)
    ? await context.executor.measure({ ...measurement, commit: base, reruns: 0, logDir: join(logDir, "tip") })
    : [];
  // A quiet gate that never got its turn (-1) will run on a calmer machine, so the members wait for it.
  const isExcused = ({ id, cause, rc, comparison, leftOut, vsBase }: Reading) =>
    (cause === "environment" && rc !== -1) ||
    (comparison && comparison.baseRc !== 0 && comparison.added.length === 0 && !(leftOut && vsBase?.failMatch)) ||
    onTip.some((twin) => twin.id === id && twin.result !== "pass");
  return readings.filter((reading) => !(isBorrowed(reading) && isExcused(reading)));
}

/** Runs each lane in a cell of its own. Of the steps that they all take, one reading stands: a failure, if there is one. */
async function runLanes(context: Context, whole: Measurement, lanes: Gate[][], isBorrowed: (gate: Gate) => boolean) {
  const runs = lanes.map(async (gates, index) => {
    const measurement = { ...whole, gates, logDir: index > 0 ? join(whole.logDir, `lane-${index + 1}`) : whole.logDir };
    return withoutExcused(context, measurement, await context.executor.measure(measurement), isBorrowed);
  });
  await Promise.allSettled(runs);
  const byId = new Map<string, Reading>();
  for (const reading of (await Promise.all(runs)).flat())
    if (!byId.has(reading.id) || reading.result !== "pass") byId.set(reading.id, reading);
  return [...byId.values()].map((reading) => recorded(context, reading));
}

/** Runs the integration gates, the members' own and their forerunners' on one tree, each once. */
export async function gaugeStack(context: Context, candidate: Candidate): Promise<Gauged> {
  const { tip, commit, members, last, signal } = candidate;
  const { config, layout } = context;
  const measured = { commit, tree: await measuredTree(context, commit) };
  const tasks = members.map(({ id }) => id);
  const top = tasks.at(-1) ?? "";
  const integration = suiteGates(context, config.integration.gates, "i");

  // A lone unit whose base is still the tip has passed its own gates on this very tree.
  const [lone] = members.length === 1 ? members : [];
  const reusable = lone && reusableReadings(context, lone, gateRun(context, lone, gatesOf(lone.header)), tip, measured);
  const reused = reusable?.every((reading) => reading !== undefined) ? reusable : undefined;

  const gates = new Map<string, Gate>();
  const keysByOwner = new Map<string, string[]>();
  const add = (gate: Gate, task: string, owner = task) => {
    const id = owner ? `${owner}.${gate.id}` : gate.id;
    keysByOwner.set(owner, [...(keysByOwner.get(owner) ?? []), keyOf(gate, task)]);
    const twin = gates.get(keyOf(gate, task));
    const resources = [...(twin?.resources ?? []), ...(gate.resources ?? [])];
    const first = twin ?? { ...gate, id, env: { FLYWHEEL_TASK: task } };
    gates.set(keyOf(gate, task), { ...first, resources, quiet: first.quiet || gate.quiet });
  };
  const passedAlready = (gate: Gate) => reused?.find(({ command, reason }) => command === gate.command && !reason);
  // These come first, so that nothing which a unit's gate leaves in the cell can help them.
  for (const gate of integration) if (!passedAlready(gate)) add(gate, top, "");
  for (const { id, header } of reused ? [] : members) for (const gate of gatesOf(header)) add(gate, id);
  const required = new Set([...gates.values()].map(({ id }) => id));

  /** Adds another unit's gate, which counts only where it passes on the tip, unless a run as strict is there. */
  const borrow = (gate: Gate, task: string, owner = task) => {
    if (passedAlready(gate) && !gate.command.includes("FLYWHEEL_TASK")) return;
    const isRunAnyway = gates.has(keyOf({ ...gate, vsBase: undefined }, task));
    add({ ...gate, vsBase: isRunAnyway ? undefined : (gate.vsBase ?? {}) }, task, owner);
  };
  const hasMet = ({ command }: Gate) =>
    reused && lone?.readings.some((each) => each.tree === measured.tree && each.command === command && isGreen(each));
  for (const gate of lintGates(context)) if (!hasMet(gate)) borrow(gate, top, "");
  const forerunners = await forerunnersOf(context, members, tip);
  // A gate that asks for the base judges its own unit's change, which is no longer the change at hand.
  for (const { id, header } of forerunners)
    for (const gate of gatesOf(header)) if (!gate.command.includes("FLYWHEEL_BASE")) borrow(gate, id);
  const borrowed = new Set([...gates.values()].flatMap(({ id }) => (required.has(id) ? [] : id)));

  const folder = lone
    ? layout.evidence(top, lone.attempt?.id ?? "by-hand")
    : layout.evidence(".queue", commit.slice(0, 12));
  const lists = [...keysByOwner.values()].map((keys) => keys.flatMap((key) => gates.get(key) ?? []));
  function measureIn(lanes: Gate[][], isFinal: boolean) {
    const run = briefRun(context, sharedHeader([...members, ...forerunners]), folder, [], signal);
    const onGate = (gate: Gate) => showRunning(context, tasks, gate);
    const measurement = { ...measurementOf(context, run, tip), commit, onGate, ...(!isFinal && { reruns: 0 }) };
    return runLanes(context, measurement, lanes, ({ id }) => borrowed.has(id));
  }
  const lanes = lanesOf(lists, widthFor(config, members.map(gateTimes)));
  const first = await measureIn(lanes, last && lanes.length < 2);
  // Gates that run side by side may be in each other's way, so no unit is blamed until they have run in turn.
  const isInDoubt = last && lanes.length > 1 && !first.every(isGreen);
  const taken = isInDoubt ? await measureIn(lanesOf(lists, 1), true) : first;
  const byId = new Map(taken.map((reading) => [reading.gate, reading]));

  function readingsOf(unit: Unit): Draft<"validated">[] {
    const find = (gate: Gate, task: string) => byId.get(gates.get(keyOf(gate, task))?.id ?? "");
    const own = gatesOf(unit.header).map((gate, index) => ({ gate, reading: reused?.[index] ?? find(gate, unit.id) }));
    const shared = integration.map((gate) => ({ gate, reading: passedAlready(gate) ?? find(gate, top) }));
    const mine = [...own, ...shared];
    const others = taken.filter((each) => !isGreen(each) && !mine.some(({ reading }) => reading === each));
    const steps = taken.filter((each) => each.gate === "prepare" && isGreen(each));
    return [
      ...steps,
      ...mine.flatMap(({ gate, reading }) => (reading ? { ...reading, gate: gate.id } : [])),
      ...others,
    ].map((reading) => ({ ...reading, kind: "validated", ...stamp(unit, measured) }));
  }
  return { ...measured, green: taken.every(isGreen), readingsOf };
}
