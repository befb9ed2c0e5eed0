import { type Change, type CheckFinding, findInert, runChecks, tryGates } from "@flywheel-factory/gauges/internal";
import type { Draft, Objection, Unit } from "@flywheel-factory/ledger";
import type { Context } from "../../run/context.js";
import { type Measured, stamp } from "../../run/gates/readings.js";
import { reasonFor } from "./reasons.js";
import type { Trials } from "./trial.js";

/** The record keeps so many objections to one tree. The rest come up once those are mended. */
const MOST_KEPT = 100;

interface Work extends Measured {
  readonly change: Change;
  /** Whether the brief, or an objection that stands already, covers what the work did to the tests of a path. */
  isRetested(path: string): boolean;
}

type Tried = Pick<Draft<"change_checked">, "hollowed" | "objections" | "runs">;

const objectionOf = ({ excusable, ...found }: CheckFinding): Objection => ({
  kind: excusable ? "doubt" : "fault",
  ...found,
});

async function tryOrRecall(unit: Unit, work: Work, trials: Trials, off: readonly string[]): Promise<Tried> {
  // A worker that comes back with a reason, and the same files, should not cost all those runs again.
  const earlier = unit.checked?.tree === work.tree ? unit.checked : undefined;
  if (
    earlier?.hollowed &&
    earlier.hollowed.result !== "unknown" &&
    !off.includes("untested") &&
    earlier.objections.length < MOST_KEPT
  ) {
    return {
      hollowed: earlier.hollowed,
      objections: earlier.objections.filter(({ check }) => check === "untested"),
      runs: 0,
    };
  }
  const { findings, hollowing, runs } = await tryGates(work.change, trials, trials.once, off);
  const hollowed = hollowing && { ...hollowing, unnoticed: hollowing.unnoticed.length };
  return { hollowed, objections: findings.map(objectionOf), runs };
}

/** A worker that has done too little would say that it is enough, so the inspector is asked without a reason. */
async function inertWork({ header }: Unit, { change }: Work, off: readonly string[]): Promise<Objection[]> {
  if (off.includes("inert") || header.Kind === "docs" || header.Kind === "test") return [];
  const inert = await findInert(change, header.Owns);
  return inert ? [{ kind: "inert", ...inert }] : [];
}

/** Reads the diff, and finds whether the gates test the work. Undefined if there is nothing to say. */
export async function checkTheChange(
  { config }: Context,
  unit: Unit,
  work: Work,
  trials: Trials,
): Promise<Draft<"change_checked"> | undefined> {
  const off = config.gates.skip_checks;
  const read = (await runChecks(work.change, off, work.isRetested)).map(objectionOf);
  const tried = await tryOrRecall(unit, work, trials, off);
  const objections = [...(await inertWork(unit, work, off)), ...read, ...tried.objections]
    .map((each) => (each.kind === "doubt" ? { ...each, reason: reasonFor(unit, each.path ?? "") } : each))
    .sort((a, b) => Number(!!a.reason) - Number(!!b.reason))
    .slice(0, MOST_KEPT);
  if (objections.length === 0 && !tried.hollowed && tried.runs === 0) return undefined;
  return { kind: "change_checked", ...stamp(unit, work), ...tried, objections };
}
