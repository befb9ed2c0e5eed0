import { join } from "node:path";
import type { Gate, Measurement, Reading } from "@flywheel-factory/gauges";
import { type Draft, type Header, isGreen, type Unit } from "@flywheel-factory/ledger";
import type { Context } from "../../context.js";
import { reusableReadings } from "../gates/reuse.js";
import { briefRun, gateRun, gatesOf, type Measured, measurementOf, recorded, stamp, suiteGates } from "../readings.js";
import { measuredTree } from "../workplace.js";
import { forerunnersOf } from "./forerunners.js";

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

/** Runs the integration gates, the members' own and their forerunners' on one tree, each once. */
export async function gaugeStack(context: Context, candidate: Candidate): Promise<Gauged> {
  const { tip, commit, members, last, signal } = candidate;
  const { config, layout } = context;
  const measured = { commit, tree: await measuredTree(context, commit) };
  const top = members.at(-1)?.id ?? "";
  const integration = suiteGates(context, config.integration.gates, "i");

  // A lone unit whose base is still the tip has passed its own gates on this very tree.
  const [lone] = members.length === 1 ? members : [];
  const reusable = lone && reusableReadings(context, lone, gateRun(context, lone, gatesOf(lone.header)), tip, measured);
  const reused = reusable?.every((reading) => reading !== undefined) ? reusable : undefined;

  const gates = new Map<string, Gate>();
  const add = (gate: Gate, task: string, id = `${task}.${gate.id}`) => {
    const twin = gates.get(keyOf(gate, task));
    const resources = [...(twin?.resources ?? []), ...(gate.resources ?? [])];
    const first = twin ?? { ...gate, id, env: { FLYWHEEL_TASK: task } };
    gates.set(keyOf(gate, task), { ...first, resources, quiet: first.quiet || gate.quiet });
  };
  const passedAlready = (gate: Gate) => reused?.find(({ command, reason }) => command === gate.command && !reason);
  // These come first, so that nothing which a unit's gate leaves in the cell can help them.
  for (const gate of integration) if (!passedAlready(gate)) add(gate, top, gate.id);
  for (const { id, header } of reused ? [] : members) for (const gate of gatesOf(header)) add(gate, id);
  const required = new Set([...gates.values()].map(({ id }) => id));

  /** Adds another unit's gate, which counts only where it passes on the tip, unless a run as strict is there. */
  const borrow = (gate: Gate, task: string) => {
    if (passedAlready(gate) && !gate.command.includes("FLYWHEEL_TASK")) return;
    const isRunAnyway = gates.has(keyOf({ ...gate, vsBase: undefined }, task));
    add({ ...gate, vsBase: isRunAnyway ? undefined : (gate.vsBase ?? {}) }, task);
  };
  const forerunners = await forerunnersOf(context, members, tip);
  // A gate that asks for the base judges its own unit's change, which is no longer the change at hand.
  for (const { id, header } of forerunners)
    for (const gate of gatesOf(header)) if (!gate.command.includes("FLYWHEEL_BASE")) borrow(gate, id);
  const borrowed = new Set([...gates.values()].flatMap(({ id }) => (required.has(id) ? [] : id)));

  const folder = lone
    ? layout.evidence(top, lone.attempt?.id ?? "by-hand")
    : layout.evidence(".queue", commit.slice(0, 12));
  const run = briefRun(context, sharedHeader([...members, ...forerunners]), folder, [...gates.values()], signal);
  const measurement = { ...measurementOf(context, run, tip), commit, ...(!last && { reruns: 0 }) };
  const readings = gates.size > 0 ? await context.executor.measure(measurement) : [];
  const counted = await withoutExcused(context, measurement, readings, ({ id }) => borrowed.has(id));
  const taken = counted.map((each) => recorded(context, each));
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
