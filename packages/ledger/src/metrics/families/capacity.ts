import { type Definition, ratio, rounded, type Sample } from "../definition.js";
import { overlap, type Slice } from "../facts.js";

/** The attempts' time, out of the time that the workers had. */
function busyTime(slice: Slice): Sample[] {
  const { attempts, seats, since, until } = slice;
  const [first] = seats.keys();
  return [
    ...attempts.flatMap((span) => {
      const [value, worker = first] = [overlap(slice, span), span.worker];
      return value > 0 ? { fact: { ...span, worker }, value, group: worker } : [];
    }),
    ...Array.from(seats, ([worker, count]) => ({ fact: { task: "", at: since, worker }, of: count * (until - since) })),
  ];
}

const ofBusyTime = { unit: "share", partUnit: "ms", splits: ["worker"], samples: busyTime } as const;

export const capacity = [
  {
    id: "capacity.utilization",
    label: "Utilization",
    good: "up",
    definition: "Time in attempts, over the time that max_parallel allows",
    ...ofBusyTime,
    total: ratio,
  },
  {
    id: "capacity.idle_share",
    label: "Idle",
    good: "down",
    definition: "Share of the time that max_parallel allows in which no attempt ran",
    ...ofBusyTime,
    total(samples) {
      const busy = ratio(samples);
      return busy === null ? null : Math.max(0, 1 - rounded(busy));
    },
  },
] as const satisfies readonly Definition[];
