import { groupBy } from "../group-by.js";
import { type Score, sumOf } from "./scores.js";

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

const ratio = (part: number | null, whole: number) =>
  part === null || whole === 0 ? null : Number((part / whole).toFixed(4));

/** Each model's results, on units of one kind or of all, the most used first. */
export function statsByModel(scores: readonly Score[], kind?: string): ModelStats[] {
  const ofKind = scores.filter((each) => kind === undefined || each.kind === kind);
  const byModel = groupBy(ofKind, ({ adapter, model }) => JSON.stringify([adapter, model]));
  const stats = Array.from(byModel.values(), (own): ModelStats => {
    const { attempts, accepted, gatesPassed, clean, landed, unpriced, cost: known } = sumOf(own);
    const cost = known === 0 && unpriced > 0 ? null : known;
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
