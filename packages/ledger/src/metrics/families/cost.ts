import { type Definition, perUnit, ratio, type Sample, sum } from "../definition.js";
import type { Fact, Slice } from "../facts.js";

const finishes = ({ runs }: Slice) => runs.filter(({ finishedSteps }) => finishedSteps !== undefined);

/** All that was spent, over some units. */
function spendOver({ runs }: Slice, units: readonly Fact[], group: string): Sample[] {
  const counted = new Set(units.map(({ task }) => task));
  return [
    ...runs.map((fact) => ({ fact, value: fact.cost ?? null, group: counted.has(fact.task) ? group : `not ${group}` })),
    ...units.map((fact) => ({ fact, of: 1, group })),
  ];
}

/** The runs that can be compared, each with its tokens' cost at the baseline's prices. */
export const atBaseline = ({ runs, baseline }: Slice) =>
  runs.flatMap((fact) => {
    const { tokens, cost } = fact;
    return baseline && tokens && cost !== undefined ? { fact, cost, instead: baseline.costOf(tokens) } : [];
  });

export const cost = [
  {
    id: "cost.spend",
    label: "Spend",
    unit: "usd",
    good: "neither",
    definition: "What the runs that ended cost, in every role",
    samples: ({ runs }) => runs.map((fact) => ({ fact, value: fact.cost ?? null, kind: fact.role })),
    total: sum,
  },
  {
    id: "cost.cost_per_unit",
    label: "Cost per unit",
    unit: "usd",
    good: "down",
    definition: "Spend over the units that finished an attempt",
    samples: (slice) => spendOver(slice, perUnit(finishes(slice)), "finished"),
    total: ratio,
  },
  {
    id: "cost.cost_per_landed",
    label: "Cost per landed",
    unit: "usd",
    good: "down",
    definition: "Spend over the units that landed",
    samples: (slice) => spendOver(slice, slice.landings, "landed"),
    total: ratio,
  },
  {
    id: "cost.tokens_per_step",
    label: "Tokens per step",
    unit: "rate",
    good: "down",
    definition: "Input, output and reasoning tokens for each step of a finished attempt",
    samples: (slice) =>
      finishes(slice).flatMap((fact) => {
        const { tokens, finishedSteps: of } = fact;
        return tokens && of
          ? { fact, value: tokens.input + tokens.output + tokens.reasoning, of, group: "finished" }
          : [];
      }),
    total: ratio,
  },
  {
    id: "cost.saving",
    label: "Saving",
    unit: "usd",
    good: "up",
    definition: "What the same tokens cost at the config's baseline prices, less what was paid",
    samples: (slice) =>
      atBaseline(slice).map(({ fact, cost, instead }) => ({ fact, value: instead - cost, kind: fact.role })),
    total: (samples) => (samples.length > 0 ? sum(samples) : null),
  },
] as const satisfies readonly Definition[];
