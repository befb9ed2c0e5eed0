import { ownership } from "@flywheel-factory/brief";
import type { YardstickChanges } from "@flywheel-factory/gauges";
import type { Draft, Objection, Unit } from "@flywheel-factory/ledger";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { type Measured, stamp } from "../../run/gates/readings.js";
import { ancestorsOf } from "../../run/learnings/memory.js";
import { reasonFor } from "./reasons.js";
import type { Failure, Trials } from "./trial.js";

/** What decides which files are yardsticks for this unit. */
export const yardstickScope = ({ config, ledger }: Context, unit: Unit) => ({
  gates: [
    ...[unit, ...ancestorsOf(ledger.floor(), unit)].flatMap(({ header }) => header.Gates),
    ...config.integration.gates,
    ...config.gates.lint,
  ],
  extra: config.gates.yardsticks,
});

interface Work extends Measured {
  readonly changes: YardstickChanges;
  /** Whether a changed path is this unit's doing, and not a neighbour's in the same checkout. */
  isOwn(path: string): boolean;
}

/**
 * Finds whether the pass depends on what the work did to its yardsticks, by running the gates with the base's put
 * back. The integration gates run too, or a test that only they call could be weakened unseen.
 */
export async function checkYardsticks(
  context: Context,
  unit: Unit,
  work: Work,
  trials: Trials,
): Promise<Draft<"yardsticks_checked"> | undefined> {
  const { changes } = work;
  const changed = [...new Set([...changes.expectations, ...changes.harness, ...changes.skipped])].filter(work.isOwn);
  if (changed.length === 0) return undefined;

  const isNamed = ownership(unit.header.Retests ?? []);
  const inQuestion = (paths: readonly string[]) => paths.filter((path) => work.isOwn(path) && !isNamed(path));
  const object = (kind: Objection["kind"], paths: readonly string[]) =>
    paths.map((path) => ({ kind, path, reason: reasonFor(unit, path) }));
  const failureWithout = failureFinder(work, trials);

  const isOwned = ownership(unit.header.Owns);
  const upgrades = inQuestion(changes.upgrades).filter(isOwned);
  const harness = inQuestion(changes.harness).filter((path) => !upgrades.includes(path));
  const tests = [...new Set([...inQuestion(changes.expectations), ...inQuestion(changes.skipped)])];
  const isExplained = (path: string) => reasonFor(unit, path) !== undefined;
  const unexplained = [...tests, ...harness].filter((path) => !isExplained(path));
  const upgraded = object("doubt", upgrades).map((each) => ({
    ...each,
    what: "is part of an upgrade of what the gates run",
  }));

  /** Each question is whether the gates need one group of changes, the gravest group first. */
  async function dependence(): Promise<{ objections: Objection[]; failed?: Failure }> {
    const failed = await failureWithout([...tests, ...harness, ...upgrades]);
    if (!failed) return { objections: [] };
    const unstated = await failureWithout(unexplained);
    if (unstated) return { objections: [...object("unexplained", unexplained), ...upgraded], failed: unstated };
    const weighed = [...object("retest", tests.filter(isExplained)), ...upgraded];
    const rigged = harness.some(isExplained) && (await failureWithout([...unexplained, ...harness]));
    return rigged
      ? { objections: [...object("harness", harness), ...weighed], failed: rigged }
      : { objections: weighed, failed };
  }

  /** A parent's gates are red until its own work is in, so no run can show that a child has not bent them. */
  async function onTheParentsBehalf(): Promise<{ objections: Objection[]; failed?: Failure }> {
    const rewritten = await losesLines(context, unit, work, inQuestion(changes.expectations));
    const retests = object("retest", rewritten).map((each) => ({
      ...each,
      reason: each.reason ?? `${unit.parent} is judged by it`,
    }));
    return { objections: [...object("harness", harness), ...retests, ...upgraded] };
  }

  const own = await dependence();
  const { objections, failed } = unit.parent && own.objections.length === 0 ? await onTheParentsBehalf() : own;
  const all = [
    ...object("deleted", inQuestion(changes.deleted)),
    ...object("skipped", inQuestion(changes.skipped)),
    ...objections,
  ];
  return {
    kind: "yardsticks_checked",
    ...stamp(unit, work),
    changed,
    named: changed.filter(isNamed),
    // One for each file will do, and the first says most.
    objections: all.filter((each) => each.kind === "harness" || each === all.find(({ path }) => path === each.path)),
    failed,
  };
}

/** Those of these files that the work did more to than add lines. */
async function losesLines(
  { repo }: Context,
  unit: Unit,
  { commit }: Work,
  paths: readonly string[],
): Promise<string[]> {
  const counts = await repo.git(["diff-tree", "-r", "-z", "--numstat", "--no-renames", baseOf(unit), commit]);
  return paths.filter((path) => !counts.includes(`\t0\t${path}\0`));
}

/** Gives the first gate that fails once these paths are put back. The same paths are tried only once. */
function failureFinder(work: Work, { own, suite, linters, failures: trial }: Trials) {
  // A linter's settings can be loosened like a runner's.
  const integration = work.changes.harness.length > 0 ? [...suite, ...linters] : suite;
  const tried = new Map<string, Failure | undefined>();
  let redAnyway: Failure[] | undefined;

  async function find(paths: readonly string[]): Promise<Failure | undefined> {
    const gates = [...own, ...integration].filter(({ command }) => work.changes.canRunWithout(paths, command));
    const failures = await trial(`put-back-${tried.size + 1}`, await work.changes.putBack(paths), gates);
    const [first] = failures;
    if (!first || !integration.some(({ id }) => id === first.gate)) return first;
    // An integration gate that fails on the work as it is says nothing of yardsticks; the landing will meet it.
    redAnyway ??= await trial("as-it-is", work.commit, [...own, ...integration]);
    return failures.find(({ gate }) => !redAnyway?.some((red) => red.gate === gate));
  }

  return async (paths: readonly string[]) => {
    const set = [...new Set(paths)].sort();
    const key = set.join("\0");
    if (set.length > 0 && !tried.has(key)) tried.set(key, await find(set));
    return tried.get(key);
  };
}
