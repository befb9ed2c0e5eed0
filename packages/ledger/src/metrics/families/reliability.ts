import { type Definition, median, one, perUnit, ratio, type Sample, sum } from "../definition.js";
import { overlap, type Slice } from "../facts.js";

const timeIn = (slice: Slice, spans: Slice["pauses"]): Sample[] =>
  spans.map((fact) => ({ fact, value: overlap(slice, fact), kind: fact.kind })).filter(({ value }) => value > 0);

function needingAPerson({ attempts, landings, calls }: Slice): Sample[] {
  const why = new Map(calls.toReversed().map(({ task, kind }) => [task, kind]));
  return perUnit([...calls, ...attempts, ...landings]).map((fact) => ({
    ...{ fact, value: Number(why.has(fact.task)), of: 1 },
    group: why.get(fact.task) ?? "unattended",
  }));
}

export const reliability = [
  {
    id: "reliability.andons",
    label: "Incidents",
    unit: "count",
    good: "down",
    definition: "Signals, and attempts that ended stalled, silent, capped or rate-limited",
    samples: ({ andons }) => andons.map(one),
    total: sum,
  },
  {
    id: "reliability.mttr",
    label: "Time to recover",
    unit: "ms",
    good: "down",
    definition: "Median time from an incident until its unit passed, landed or was dropped",
    samples: ({ andons }) =>
      andons.flatMap((fact) => (fact.clearedAt ? { fact, value: fact.clearedAt - fact.at, kind: fact.kind } : [])),
    total: median,
  },
  {
    id: "reliability.frozen",
    label: "Frozen",
    unit: "ms",
    good: "down",
    definition: "Time that the factory was frozen",
    samples: (slice) => timeIn(slice, slice.freezes),
    total: sum,
  },
  {
    id: "reliability.paused",
    label: "Paused",
    unit: "ms",
    good: "down",
    definition: "Time that models were paused by a limit or an outage, added up",
    samples: (slice) => timeIn(slice, slice.pauses),
    total: sum,
  },
  {
    id: "reliability.flaky_gates",
    label: "Flaky gates",
    unit: "count",
    good: "down",
    definition: "Times that a gate failed, then passed on the same tree",
    samples: ({ flakes }) => flakes.map(one),
    total: sum,
  },
  {
    id: "reliability.needed_person",
    label: "Needed a person",
    unit: "share",
    good: "down",
    definition: "Share of the units worked on that waited for a person, or had one step in",
    samples: needingAPerson,
    total: ratio,
  },
] as const satisfies readonly Definition[];
