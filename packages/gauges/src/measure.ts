import { join } from "node:path";
import { type Cells, changedPaths, type Recipe, type Repository } from "@flywheel-factory/workcell";
import { slotOfCell, viewInPlace, withOwnGit } from "@flywheel-factory/workcell/internal";
import { isSuspect, leadingTo, type RunAgain } from "./blame/again.js";
import { consultBase } from "./blame/base.js";
import { excuseFlakes } from "./blame/flaky.js";
import { type Suspicion, suspectMachine } from "./blame/machine/suspect-machine.js";
import { listsPackages } from "./checks/lockfile.js";
import type { GateRun, Reading } from "./gate.js";
import { runGates } from "./gates.js";
import { inherited } from "./running/environment.js";
import { setUp } from "./running/set-up.js";

/** One snapshot to measure. */
export interface Measurement extends GateRun {
  readonly repo: Repository;
  readonly cells: Cells;
  readonly commit: string;
  /** The commit that the work started from. */
  readonly base: string;
  readonly installTimeoutMs: number;
  readonly recipe?: Recipe;
  /** How many more times a gate that fails is run, in a reset cell. By default none. */
  readonly reruns?: number;
  /** Run each gate once, and look for the cause of no failure. */
  readonly once?: boolean;
  /** What the work may change. With it, a gate that fails without reading any of that is not blamed on the work. */
  readonly owns?: readonly string[];
  /** More variables for the install and the set-up, such as a registry's token. */
  readonly installEnv?: GateRun["env"];
  /** The names of the owner's variables that `env` lacks. A gate that fails for want of one is not blamed on the work. */
  readonly withheld?: readonly string[];
}

const failedSetUp = (readings: readonly Reading[]) => readings.find(({ id }) => id === "install");

/** Sets a clean cell up, and runs each gate there once. */
function runInCell(measurement: Measurement): Promise<Reading[]> {
  const { repo, cells, commit, base, recipe, logDir, signal, sandbox, installTimeoutMs: timeoutMs } = measurement;
  return cells.withGaugeCell(commit, async ({ lock, restore, ...cell }) => {
    const env = { ...measurement.env, FLYWHEEL_BASE: base, FLYWHEEL_SLOT: String(cell.slot) };
    const ready = await setUp({
      repo,
      cell,
      recipe,
      env: { ...env, ...measurement.installEnv },
      logDir,
      timeoutMs,
      signal,
      sandbox,
      holds: [lock],
    });
    if ("result" in ready) return [ready];
    let isUntouched = ready.steps.length === 0;
    const restoreIfTouched = async () => {
      if (!isUntouched) await restore();
      isUntouched = false;
    };
    // Narrowed first, since what the view adds is no part of the owner's environment.
    const view = () => ready.view({ env: inherited({ ...measurement, env }), sandbox });
    return withOwnGit(repo, slotOfCell(cell), () =>
      runGates(cell.path, { ...measurement, envAllow: undefined, ...view() }, [lock], restoreIfTouched),
    );
  });
}

const again =
  (measurement: Measurement, commit: string): RunAgain =>
  (gates, folder) =>
    runInCell({ ...measurement, commit, gates, logDir: join(measurement.logDir, folder) });

/** The first run of the gates. A set-up that fails is the work's fault if the work changed what it reads. */
async function firstRun(measurement: Measurement): Promise<Reading[]> {
  const { repo, gates, commit, base } = measurement;
  const readings = await runInCell(measurement);
  const failure = failedSetUp(readings);
  if (!failure || commit === base || failure.refusedHosts) return readings;
  const blamed: Reading[] = [{ ...failure, result: "fail", cause: "code", note: undefined, fix: undefined }];
  if ((await changedPaths(repo, base, commit)).some(listsPackages)) return blamed;
  // A script can read any file, so only a trial on the base tells. The network may have come back meanwhile.
  if (failedSetUp(await again({ ...measurement, prepare: undefined }, base)([], "base-set-up"))) return readings;
  const second = await again(measurement, commit)(gates, "second-set-up");
  return failedSetUp(second) ? blamed : second;
}

/**
 * Runs the gates on a clean checkout of `commit`, in a cell where no worker has ever run, and finds the cause of each
 * failure. If the cell cannot be set up, the one reading is that of the gate `install`.
 */
export async function measure(asked: Measurement): Promise<Reading[]> {
  const { gates, prepare, recipe, commit, base, reruns = 0 } = asked;
  const commands = [...(recipe?.commands ?? []), ...gates.map(({ command }) => command), prepare ?? ""];
  const measurement = { ...asked, recipe: { ...recipe, commands } };
  if (asked.once) return runInCell(measurement);
  const first = await firstRun(measurement);
  if (failedSetUp(first)) return first;
  const readings = await excuseFlakes(first, gates, reruns, again(measurement, commit));
  const runOnBase = commit === base ? async () => first : again(measurement, base);
  return consultBase(readings, gates, base, runOnBase, await suspicionsOf(readings, measurement));
}

/** Of a change, only the first failure is looked into, since the others may follow from it. */
async function suspicionsOf(readings: readonly Reading[], measurement: Measurement) {
  const { repo, commit, base, owns, gates, sandbox, withheld } = measurement;
  const suspects = readings.filter(isSuspect).slice(0, commit === base ? undefined : 1);
  const suspicions = new Map<Reading, Suspicion | undefined>();
  for (const reading of suspects.filter(({ vsBase }) => !vsBase)) {
    const runOn = async (other: string) =>
      (await again(measurement, other)(leadingTo(gates, [reading]), "spoilt")).find(({ id }) => id === reading.id);
    suspicions.set(reading, await suspectMachine(reading, { repo, commit, owns, sandbox, withheld, runOn }));
  }
  return suspicions;
}

/** Runs the gates in someone's own checkout. That cannot be reset, so none runs twice; only the base gets a cell. */
export async function measureInPlace(dir: string, measurement: Omit<Measurement, "commit">): Promise<Reading[]> {
  const { repo, gates, base, env, sandbox } = measurement;
  const view = await viewInPlace(repo, dir, { env: { ...env, FLYWHEEL_BASE: base }, sandbox });
  const readings = await runGates(dir, { ...measurement, ...view });
  return consultBase(readings, gates, base, again({ ...measurement, commit: base }, base));
}
