import { resolve } from "node:path";
import { excerpt } from "@flywheel-factory/gauges";
import {
  type Draft,
  isFault,
  isGreen,
  type Objection,
  objectionsTo,
  type Unit,
  type Unsaved,
  unmeasurable,
} from "@flywheel-factory/ledger";
import { isLint } from "@flywheel-factory/ledger/internal";
import { refused } from "../../basics/error.js";
import { listed } from "../../record/listed.js";
import { atStation, requireOpen } from "../../run/at-station.js";
import { standingEdits } from "../../run/briefs/factory-files.js";
import { followBrief } from "../../run/briefs/follow-brief.js";
import { measuredTree, requireCheckout, snapshotUnit } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import { validated } from "../../run/gates/readings.js";
import { ownersLog } from "../../run/hidden/sealed.js";
import { requireEnv } from "../../run/requirements.js";
import { isHandedIn } from "../../schedule/only-measure.js";
import type { Hold } from "../../schedule/waits/hold.js";
import { endingOf, holdOf, refusalFor } from "../../schedule/waits/table.js";
import { proposalWait, waitOf } from "../../schedule/waits/wait-of.js";
import { formatWork } from "./format/format-work.js";
import { takeReadings } from "./gates.js";
import { grantNeeds } from "./grant.js";
import { ownsChecked } from "./owns.js";
import { type Scrutiny, scrutinise } from "./scrutinise.js";
import { CannotSetUp } from "./trial.js";

/** Enough of a failed gate's output to see the cause without opening its log. */
const OUTPUT_LIMIT = 1500;

/** Where to measure. */
export interface ValidateOptions {
  /** A checkout to measure in place. By default the unit is measured where it last ran. */
  readonly workdir?: string;
  /** Also run the live gates. */
  readonly live?: boolean;
  readonly signal?: AbortSignal;
}

/** The readings of one tree. */
export interface Validation {
  readonly task: string;
  readonly brief: string;
  readonly tree: string;
  readonly passed: boolean;
  readonly gates: readonly Draft<"validated">[];
  readonly owns: Draft<"owns_checked">;
  readonly scrutiny: readonly Scrutiny[];
  /** What is held against the tree besides, until a person or the inspector settles it. */
  readonly objections: readonly Objection[];
  /** Why the unit waits and what ends that, if there are objections or it needs a person. */
  readonly hold?: Hold;
  /** The gates that the worker never ran itself. */
  readonly gates_unrun: readonly string[];
  /** The part that matters of each failed gate's output, by gate. */
  readonly output: Readonly<Record<string, string>>;
  /** Those of `owns.outside` that are the factory's own files, changed while the worker ran. */
  readonly factory_edits: readonly string[];
}

/** A snapshot of the unit's files as they are now, and the user's checkout that holds them, if one does. */
export async function currentWork(context: Context, unit: Unit, workdir: string | undefined) {
  const checkout = await requireCheckout(context, unit, workdir);
  const { commit, checkpoint, unsaved } = await snapshotUnit(context, unit, checkout);
  if (!checkpoint && (await context.repo.tryGit(["cat-file", "-e", commit])).code !== 0) {
    const problem = `the work of ${unit.id} is not in this clone: only the ledger travels, not cells or snapshots`;
    const fix = `finish it where it ran, or start over: flywheel log --task ${unit.id} --kind planned --replan`;
    throw refused("workdir", problem, fix);
  }
  return { checkout, commit, unsaved };
}

/** Measures the unit's files as they are now: its gates, then its owns. */
export function validate(context: Context, task: string, options: ValidateOptions = {}): Promise<Validation> {
  return atStation(context, task, async (unit) => {
    requireOpen(unit);
    const work = await currentWork(context, unit, options.workdir);
    return measureUnit(context, await followBrief(context, unit), { ...work, live: options.live }, options.signal);
  });
}

/** As `validate`, if the unit is finished and its files have no readings. `retry` also takes again those that the machine spoilt. */
export function measureIfChanged(
  context: Context,
  task: string,
  { signal, retry }: { readonly signal?: AbortSignal; readonly retry: boolean },
): Promise<Validation | undefined> {
  return atStation(context, task, async (found) => {
    if (!isHandedIn(found)) return undefined;
    const work = await currentWork(context, found, undefined);
    const unit = await followBrief(context, found);
    const last = unit.ownsChecks.at(-1);
    const isSame =
      (await measuredTree(context, work.commit)) === last?.tree && work.unsaved?.count === last.unsaved?.count;
    return isSame && !(retry && unmeasurable(unit)) ? undefined : measureUnit(context, unit, work, signal);
  });
}

export async function measureUnit(
  context: Context,
  asItFinished: Unit,
  work: { commit: string; unsaved: Unsaved | undefined; checkout?: string; live?: boolean },
  signal?: AbortSignal,
): Promise<Validation> {
  const { commit: handedIn, unsaved, checkout, live } = work;
  const proposal = proposalWait(asItFinished);
  if (proposal) throw refusalFor("proposal", proposal, asItFinished.id);
  const unit = await grantNeeds(context, asItFinished, handedIn);
  if (unit.header.Gates.length === 0) {
    const fix = `add a gate: line to ${unit.brief.path}`;
    throw refused("T3", `the brief of ${unit.id} has no gate, so there is nothing to measure`, fix);
  }
  requireEnv(context, unit.header);
  // A user's own checkout is never written to.
  const formatted = checkout === undefined ? await formatWork(context, unit, handedIn, signal) : undefined;
  const commit = formatted?.commit ?? handedIn;
  const measured = { commit, tree: await measuredTree(context, commit) };
  let gates = await takeReadings(context, unit, measured, { checkout, live, signal });
  const owns = {
    ...(await ownsChecked(context, unit, measured, checkout)),
    unsaved,
    formatted: formatted && listed(formatted.paths),
  };
  // A person may pass it without the live gates or the linters, so its scrutiny must not depend on them.
  const own = gates.filter((reading) => !reading.gate.startsWith("live") && !isLint(reading));
  const isClean = own.every(isGreen) && owns.outside.length === 0 && owns.markers.length === 0 && !unsaved;
  let scrutiny: Scrutiny[] = [];
  try {
    if (isClean) scrutiny = await scrutinise(context, unit, own, owns, signal);
  } catch (error) {
    if (!(error instanceof CannotSetUp)) throw error;
    gates = [validated(context, unit, measured, error.reading)];
  }
  // One batch, so that no tree ever has passing readings without what was found out about them.
  await context.record([...gates, owns, ...scrutiny]);
  const recorded = requireUnit(context, unit.id);
  const objections = objectionsTo(recorded, measured.tree);
  const wait = waitOf(context.ledger.floor(), recorded);
  const output: Record<string, string> = {};
  for (const { gate, path } of gates.filter(({ rc }) => rc !== 0)) {
    output[gate] = context.mask(await excerpt(ownersLog(context, resolve(context.layout.root, path)), OUTPUT_LIMIT));
  }
  return {
    task: unit.id,
    brief: unit.brief.path,
    tree: measured.tree,
    passed:
      isClean && gates.every((each) => (isLint(each) ? !isFault(each) : isGreen(each))) && objections.length === 0,
    gates,
    owns,
    scrutiny,
    objections,
    hold: objections.length > 0 || endingOf(wait) === "person" ? holdOf(wait, unit.id) : undefined,
    gates_unrun: unit.attempt?.finish?.gates_unrun ?? [],
    output,
    factory_edits: standingEdits(context, unit),
  };
}
