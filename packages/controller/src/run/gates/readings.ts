import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Gate, Measurement, Reading } from "@flywheel-factory/gauges";
import type { GateRun } from "@flywheel-factory/gauges/internal";
import type { Draft, Header, Unit } from "@flywheel-factory/ledger";
import { durationMs } from "../../config/schema.js";
import { recipeFor } from "../cells/recipe.js";
import { confine } from "../confinement/confine.js";
import { termsOf } from "../confinement/terms.js";
import type { Context } from "../context.js";
import { showRunning } from "./running.js";
import { turnsOf } from "./turns.js";

/** Gates, and how their cell is set up. */
export type Run = GateRun & Pick<Measurement, "recipe" | "owns" | "once">;

/** A vs-base gate may have thousands of new failing lines, and its log has them all. */
const NEW_LINES_KEPT = 20;

export const numbered = (commands: readonly string[], prefix = ""): Gate[] =>
  commands.map((command, index) => ({ id: `${prefix}${index + 1}`, command }));

/**
 * Commands that no brief marks, such as the integration gates. Any of them may run the tests that a unit's gate runs,
 * so each holds every resource that an open unit names.
 */
export function suiteGates({ ledger }: Pick<Context, "ledger">, commands: readonly string[], prefix = ""): Gate[] {
  const resources = [...new Set([...ledger.floor().open.values()].flatMap(({ header }) => header.Resources ?? []))];
  return numbered(commands, prefix).map((gate) => ({ ...gate, resources }));
}

/** `gates.lint`. Each counts only where the base passes it, so that one which is red already stops nobody. */
export const lintGates = ({ config }: Pick<Context, "config">): Gate[] =>
  numbered(config.gates.lint, "lint").map((gate) => ({ ...gate, vsBase: {} }));

type Places = readonly number[] | undefined;

function marked(header: Header, gates: readonly Gate[], quiet: Places, resources: Places, vsBase: Places): Gate[] {
  const everyGateLocks = !header.ResourceGates?.length && !header.ResourceLiveGates?.length;
  return gates.map((gate, index) => ({
    ...gate,
    quiet: quiet?.includes(index + 1),
    resources: everyGateLocks || resources?.includes(index + 1) ? header.Resources : undefined,
    vsBase: vsBase?.includes(index + 1) ? { failMatch: header.FailMatch } : undefined,
  }));
}

/** A unit's gates, with their markers. */
export const gatesOf = (header: Header): Gate[] =>
  marked(header, numbered(header.Gates), header.QuietGates, header.ResourceGates, header.VsBaseGates);

/** The gates that only `validate --live` runs. */
export function liveGatesOf(header: Header): Gate[] {
  const gates = numbered(header.LiveGates ?? [], "live").map((gate) => ({ ...gate, live: true }));
  return marked(header, gates, header.QuietLiveGates, header.ResourceLiveGates, header.VsBaseLiveGates);
}

/** `folder`, or one in it if gates have written there before, so that no evidence is replaced. */
function freshLogDir(folder: string): string {
  const isUsed = (dir: string) =>
    existsSync(dir) && readdirSync(dir).some((name) => /^(gate-.*|install)\.log$/.test(name));
  let dir = folder;
  for (let number = 2; isUsed(dir); number++) dir = join(folder, String(number));
  return dir;
}

/** How this factory runs gates, under a brief's header or none. Each measurement gets a log folder of its own. */
export function briefRun(
  context: Context,
  header: Header | undefined,
  folder: string,
  gates: readonly Gate[],
  signal?: AbortSignal,
): Run {
  const { prepare, env_allow, timeout } = context.config.gates;
  return {
    gates,
    prepare,
    signal,
    recipe: recipeFor(context.config, header),
    ...confine(context, termsOf(header, env_allow)),
    envAllow: env_allow && [...env_allow, ...(header?.NeedsEnv ?? [])],
    logDir: freshLogDir(folder),
    timeoutMs: durationMs(timeout),
    turns: turnsOf(context),
  };
}

/** How this factory runs a unit's gates. */
export function gateRun(context: Context, unit: Unit, gates: readonly Gate[], signal?: AbortSignal): Run {
  const folder = context.layout.evidence(unit.id, unit.attempt?.id ?? "by-hand");
  const run = briefRun(context, unit.header, folder, gates, signal);
  return {
    ...run,
    env: { ...run.env, FLYWHEEL_TASK: unit.id },
    onGate: (gate) => showRunning(context, [unit.id], gate),
  };
}

/** All that a measurement needs but the commit. */
export function measurementOf({ repo, cells, config }: Context, run: Run, base: string) {
  const installTimeoutMs = durationMs(config.worktree.setup_timeout);
  return { reruns: config.gates.reruns, ...run, repo, cells, base, installTimeoutMs };
}

/** Runs gates on a clean checkout of `commit`. */
export function measureCommit(context: Context, run: Run, base: string, commit: string): Promise<Reading[]> {
  return context.executor.measure({ ...measurementOf(context, run, base), commit });
}

export interface Measured {
  readonly tree: string;
  readonly commit: string;
}

/** The fields that every reading of one snapshot shares. */
export const stamp = (unit: Unit, { tree, commit }: Measured) => ({
  task: unit.id,
  attempt: unit.attempt?.id,
  tree,
  commit,
  persona: "supervisor",
});

function reasonOf({ result, cause, timedOut, masked }: Reading): Draft<"validated">["reason"] {
  if (result === "inconclusive") return "inconclusive";
  if (result === "pass") return cause === "base" ? "vs-base" : undefined;
  if (timedOut) return "timeout";
  return masked ? "masked" : undefined;
}

/** A reading as the ledger keeps it. */
export function recorded({ layout }: Context, reading: Reading): Draft<"base_checked">["readings"][number] {
  const { id: gate, command, rc, cause, note, fix, sha256, firstLogPath, comparison } = reading;
  return {
    gate,
    command,
    rc: reading.result === "pass" ? 0 : rc,
    reason: reasonOf(reading),
    cause,
    note,
    fix,
    duration_ms: Math.round(reading.durationMs),
    path: layout.recorded(reading.logPath),
    sha256,
    first_log: firstLogPath && layout.recorded(firstLogPath),
    vs_base: comparison && {
      base: comparison.base,
      rc,
      base_rc: comparison.baseRc,
      failing: comparison.failing,
      base_failing: comparison.baseFailing,
      new: comparison.added.slice(0, NEW_LINES_KEPT),
      base_log: layout.recorded(comparison.baseLogPath),
    },
  };
}

export const validated = (context: Context, unit: Unit, measured: Measured, reading: Reading): Draft<"validated"> => ({
  kind: "validated",
  ...stamp(unit, measured),
  ...recorded(context, reading),
});
