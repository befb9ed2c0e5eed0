import type { Status } from "../../floor/unit.js";
import { type Definition, median, ratio, type Sample, sum } from "../definition.js";
import type { Landing, Slice } from "../facts.js";

const IN_PROGRESS: readonly Status[] = ["dispatched", "running", "finished", "passed"];

/** Where each open unit is at the slice's end. */
export const standing = ({ stays, until }: Slice): Slice["stays"] => stays.filter((stay) => stay.until >= until);

const inProgress = (slice: Slice, stale: boolean): Sample[] =>
  standing(slice)
    .filter(({ status, at }) => IN_PROGRESS.includes(status) && slice.until - at >= slice.staleAfterMs === stale)
    .map((fact) => ({ fact, value: 1, kind: fact.status }));

/** A clock that was set back gives 0, never less. */
const between = (from: number | undefined, to: number | undefined) =>
  from === undefined || to === undefined ? undefined : Math.max(0, to - from);

const cycleOf = ({ dispatchedAt, at }: Landing) => between(dispatchedAt, at);

const timeOfLanded = (timeOf: (landing: Landing) => number | undefined) => ({
  unit: "ms" as const,
  total: median,
  samples: ({ landings }: Slice) =>
    landings.map((fact) => ({ fact, value: timeOf(fact), group: "landed" })).filter(({ value }) => value !== undefined),
});

export const flow = [
  {
    id: "flow.throughput",
    label: "Throughput",
    unit: "count",
    good: "up",
    definition: "Units that landed for the first time",
    samples: ({ landings }) => landings.map((fact) => ({ fact, value: 1, group: "landed" })),
    total: sum,
  },
  {
    id: "flow.wip",
    label: "In progress",
    unit: "count",
    good: "neither",
    definition: "Units dispatched, running, finished or passed at the end, and not stale",
    samples: (slice) => inProgress(slice, false),
    total: sum,
  },
  {
    id: "flow.stale",
    label: "Stale",
    unit: "count",
    good: "down",
    definition: "Units that would be in progress, but have long had no event",
    samples: (slice) => inProgress(slice, true),
    total: sum,
  },
  {
    id: "flow.lead_time",
    label: "Lead time",
    good: "down",
    definition: "Median time from a unit's first plan to its landing",
    ...timeOfLanded(({ plannedAt, at }) => between(plannedAt, at)),
  },
  {
    id: "flow.cycle_time",
    label: "Cycle time",
    good: "down",
    definition: "Median time from a unit's first dispatch to its landing",
    ...timeOfLanded(cycleOf),
  },
  {
    id: "flow.queue_time",
    label: "Queue time",
    good: "down",
    definition: "Median time from a landed unit's first plan to its first dispatch",
    ...timeOfLanded(({ plannedAt, dispatchedAt }) => between(plannedAt, dispatchedAt)),
  },
  {
    id: "flow.touch_time",
    label: "Touch time",
    good: "down",
    definition: "Median time that a landed unit's finished attempts took together",
    ...timeOfLanded(({ touch }) => touch),
  },
  {
    id: "flow.flow_efficiency",
    label: "Flow efficiency",
    unit: "share",
    good: "up",
    definition: "Mean of touch time over cycle time, for landed units",
    samples: ({ landings }) =>
      landings.flatMap((fact) => {
        const cycle = cycleOf(fact);
        return cycle ? { fact, value: (fact.touch ?? 0) / cycle, of: 1, group: "landed" } : [];
      }),
    total: ratio,
  },
] as const satisfies readonly Definition[];
