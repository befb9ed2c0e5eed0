import { groupBy } from "../group-by.js";
import type { Floor } from "./floor.js";
import { type Score, sumOf, workersScores } from "./scores.js";
import { type Bill, billOf } from "./spend.js";

// `cost` and `stats` are two readings of the floor's scores, so they cannot disagree.

/** The whole ledger's bill, and the same by unit and by model, dearest first. */
export interface Cost {
  readonly total: Bill;
  /** The runs that were for no unit, such as a planner's, have an empty `task`. */
  readonly units: readonly (Bill & { readonly task: string })[];
  readonly models: readonly (Bill & { readonly model: string | null })[];
}

/** How one model has done as a worker. A figure that cannot be worked out is null. */
export interface ModelStats {
  readonly adapter: string;
  readonly model: string | null;
  /** Those that ran to an end: not one that a limit, a crash or a person cut short. */
  readonly attempts: number;
  readonly accepted: number;
  readonly accepted_rate: number | null;
  readonly gate_pass_rate: number | null;
  readonly clean_rate: number | null;
  /** The units whose last attempt was this model's. */
  readonly landed: number;
  /** Of all its runs, whatever came of them. */
  readonly cost: number | null;
  /** How many of those runs had no known cost. */
  readonly unpriced: number;
  readonly cost_per_landed: number | null;
}

const dearestFirst = <Row extends Bill>(bills: readonly Row[]) =>
  bills.filter(({ runs }) => runs > 0).sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0));

/** What the agents cost, in every role. */
export function costOf(floor: Floor): Cost {
  const units = Array.from(floor.units(), ({ id, spend }) => ({ task: id, ...billOf([spend]) }));
  units.sort((a, b) => (a.task < b.task ? -1 : 1));
  const byModel = groupBy(floor.scores, ({ model }) => model ?? null);
  return {
    total: billOf(floor.scores),
    units: dearestFirst([{ task: "", ...billOf([floor.overhead]) }, ...units]),
    models: dearestFirst(Array.from(byModel, ([model, own]) => ({ model, ...billOf(own) }))),
  };
}

const ratio = (part: number | null, whole: number) =>
  part === null || whole === 0 ? null : Number((part / whole).toFixed(4));

/** Each model's results as a worker, on units of one kind or of all, the most used first. */
export function statsByModel(scores: readonly Score[], kind?: string): ModelStats[] {
  const byModel = groupBy(workersScores(scores, kind), ({ adapter, model }) => JSON.stringify([adapter, model]));
  const stats = Array.from(byModel.values(), (own): ModelStats => {
    const { attempts, accepted, gatesPassed, clean, landed } = sumOf(own);
    const { cost, unpriced } = billOf(own);
    return {
      ...{ adapter: own[0].adapter, model: own[0].model ?? null, attempts, accepted },
      accepted_rate: ratio(accepted, attempts),
      gate_pass_rate: ratio(gatesPassed, attempts),
      clean_rate: ratio(clean, attempts),
      ...{ landed, cost, unpriced, cost_per_landed: ratio(cost, landed) },
    };
  });
  return stats.sort((a, b) => b.attempts - a.attempts);
}
