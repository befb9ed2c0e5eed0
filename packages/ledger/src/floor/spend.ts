import { addTokens } from "@flywheel-factory/text";
import type { Tokens } from "../events/types.js";
import type { Usage } from "../events/usage.js";

/** Money spent, and the number of runs, in any role, whose price is not known. */
export interface Spend {
  readonly cost: number;
  readonly unpriced: number;
}

/** The sum of some agent runs. `tokens` is absent if none of them reported any. */
export interface Tally extends Spend {
  readonly runs: number;
  readonly tokens?: Tokens;
}

/** What some agent runs cost, as far as the agents reported it. What none of them reported is null, never 0. */
export interface Bill {
  readonly runs: number;
  readonly cost: number | null;
  readonly unpriced: number;
  readonly tokens: Tokens | null;
}

export const NO_RUNS: Tally = { runs: 0, cost: 0, unpriced: 0 };

export const tallyOf = ({ cost, tokens }: Usage): Tally => ({
  runs: 1,
  cost: cost ?? 0,
  unpriced: Number(cost === undefined),
  tokens,
});

export const addTally = (a: Tally, b: Tally): Tally => ({
  runs: a.runs + b.runs,
  cost: a.cost + b.cost,
  unpriced: a.unpriced + b.unpriced,
  tokens: addTokens(a.tokens, b.tokens),
});

/** One bill for all of these runs, such as the `spend` of some units. */
export function billOf(tallies: readonly Tally[]): Bill {
  const { runs, cost, unpriced, tokens = null } = tallies.reduce(addTally, NO_RUNS);
  // Ten times 0.1 must not come to 0.9999999999999999.
  return { runs, cost: runs > unpriced ? Number(cost.toFixed(9)) : null, unpriced, tokens };
}
