import type { Lock } from "@flywheel-factory/workcell";
import type { GateRun, Reading } from "./gate.js";
import { runGate } from "./running/run-gate.js";

/**
 * Runs every gate in `dir` once, in order, each after `restore`. A failure does not stop the rest, so that one
 * correction can mend them all; only when `prepare` fails is there nothing left to measure.
 */
export async function runGates(
  dir: string,
  run: GateRun,
  holds: readonly Lock[] = [],
  restore?: () => Promise<void>,
): Promise<Reading[]> {
  // It may set up what the gates share, as by migrating their database.
  const resources = run.gates.flatMap((gate) => gate.resources ?? []);
  const prepare = run.prepare === undefined ? undefined : { id: "prepare", command: run.prepare, resources };
  const readings: Reading[] = [];
  for (const gate of prepare ? [prepare, ...run.gates] : run.gates) {
    await restore?.();
    const reading = await runGate(dir, gate, run, holds);
    readings.push(reading);
    if (gate === prepare && reading.result !== "pass") break;
  }
  return readings;
}
