import { appendFileSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { HiddenGate } from "@flywheel-factory/brief";
import { isHiddenGate } from "@flywheel-factory/brief/internal";
import { type Gate, type Measurement, measure, type Reading } from "@flywheel-factory/gauges";
import { hashFile } from "@flywheel-factory/gauges/internal";
import { refused } from "../../basics/error.js";
import type { Context } from "../context.js";
import { hiddenCells, hiddenSandbox } from "./cells.js";
import { sealedGate, sealedLog } from "./sealed.js";

const VERDICTS = {
  pass: "A hidden gate passed.",
  fail: "A hidden gate failed. No agent can see or run it. Check the work against the brief, and the cases that it implies.",
  inconclusive: "A hidden gate could not be measured.",
};

function unsealed({ layout }: Context, { command: name }: Gate): HiddenGate {
  const gate = sealedGate(layout, name);
  if (gate) return gate;
  const fix = "measure it where it was planned, or put the brief's own file here and amend the unit";
  throw refused("hidden", `this clone does not have the command of ${name}`, fix);
}

/**
 * All that leaves a hidden gate's run. It is built up, never copied: the code under test can read the hidden files, and
 * could pass them on in any part of its output, or in its exit status.
 */
async function disclosed(
  { layout }: Context,
  gate: Gate,
  hidden: HiddenGate,
  whole: Reading,
  logDir: string,
): Promise<Reading> {
  const { result, cause, durationMs, dir, comparison } = whole;
  const logPath = join(logDir, `gate-${gate.id}.log`);
  const own = sealedLog(layout, logPath);
  for (const path of [logPath, own]) mkdirSync(dirname(path), { recursive: true });
  // A set-up that failed is not the gate speaking.
  if (hidden.tells && result === "fail" && whole.id === gate.id) copyFileSync(whole.logPath, logPath);
  else writeFileSync(logPath, `${VERDICTS[result]}\n`);
  if (whole.logPath !== own) copyFileSync(whole.logPath, own);
  const ending = [whole.timedOut ? "timed out" : `rc=${whole.rc}`, whole.note, whole.fix].filter(Boolean).join("; ");
  const step = whole.id === gate.id ? "" : `${whole.id} for `;
  appendFileSync(own, `flywheel: ${step}the hidden gate (${ending}): ${hidden.command}\n`);
  return {
    ...gate,
    ...{ result, cause, durationMs, dir, logPath, sha256: await hashFile(logPath) },
    rc: whole.rc > 0 ? 1 : whole.rc,
    timedOut: false,
    ...(result === "inconclusive" && { note: "the hidden gate cannot run here", fix: `read ${layout.recorded(own)}` }),
    comparison: comparison && {
      ...comparison,
      baseRc: Math.min(comparison.baseRc, 1),
      added: comparison.added.map(() => "(hidden)"),
    },
  };
}

/** Runs hidden gates on this machine, whatever runs the others, since their files go nowhere. */
async function measureHidden(context: Context, measurement: Measurement): Promise<Reading[]> {
  const { logDir, sandbox, onGate } = measurement;
  const gates = measurement.gates.map((gate) => ({ gate, hidden: unsealed(context, gate) }));
  const readings = await measure({
    ...measurement,
    gates: gates.map(({ gate, hidden }) => ({ ...gate, command: hidden.command })),
    cells: hiddenCells(context),
    sandbox: sandbox && hiddenSandbox(context, sandbox),
    logDir: sealedLog(context.layout, logDir),
    // Whoever watches gets the gate's name, never its command.
    onGate: onGate && ((running) => onGate(measurement.gates.find(({ id }) => id === running.id) ?? running)),
    // Whether a gate reads the work is told from its script, and no commit has this one's.
    owns: undefined,
  });
  const shown: Reading[] = [];
  for (const { gate, hidden } of gates) {
    // With no reading of its own, it has that of the step which stopped it.
    const whole = readings.find(({ id }) => id === gate.id) ?? readings.at(-1);
    if (whole) shown.push(await disclosed(context, gate, hidden, whole, logDir));
  }
  return shown;
}

/** The one way to a hidden gate. `measureOpen` gets the other gates, and the readings come back as one list, in order. */
export async function withHiddenGates(
  context: Context,
  measurement: Measurement,
  measureOpen: (measurement: Measurement) => Promise<Reading[]>,
): Promise<Reading[]> {
  const { gates } = measurement;
  const hidden = gates.filter(({ command }) => isHiddenGate(command));
  if (hidden.length === 0) return measureOpen(measurement);
  // Even with no gate, so that a worker hears why an install or a build fails.
  const open = await measureOpen({ ...measurement, gates: gates.filter((gate) => !hidden.includes(gate)) });
  const placeOf = ({ id }: Reading) => gates.findIndex((gate) => gate.id === id);
  if (open.some((reading) => placeOf(reading) < 0 && reading.result !== "pass")) return open;
  const readings = [...open, ...(await measureHidden(context, { ...measurement, gates: hidden }))];
  return readings.sort((a, b) => placeOf(a) - placeOf(b));
}
