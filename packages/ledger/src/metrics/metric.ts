/** How far back from its end a window reaches. */
export type WindowName = "24h" | "7d" | "30d";

/** What a metric is about. */
export type Family = "flow" | "quality" | "reliability" | "cost" | "capacity";

/** A `share` runs from 0 to 1, a `rate` is so many of one thing for each of another, and `ms` is a duration. */
export type MetricUnit = "count" | "share" | "rate" | "ms" | "usd";

/** What a metric is. */
export interface MetricDescriptor {
  /** Its family and its name, as in `flow.lead_time`. */
  readonly id: `${Family}.${string}`;
  readonly label: string;
  readonly unit: MetricUnit;
  /** Which way is better. */
  readonly good: "up" | "down" | "neither";
  /** One line. */
  readonly definition: string;
}

/** The percentiles are by nearest rank. All are 0 where `count` is. */
export interface Distribution {
  readonly count: number;
  readonly p50: number;
  readonly p90: number;
  readonly max: number;
  readonly mean: number;
}

/** A metric for one model, one worker or one kind of thing. `name` is null for what the ledger gives none. */
export interface Split {
  readonly name: string | null;
  readonly value: number | null;
  /** The units behind it. */
  readonly tasks: readonly string[];
}

/** One unit's part in a metric. `task` is empty for what belongs to no unit, such as a freeze or a planner's run. */
export interface Evidence {
  readonly task: string;
  /** Null for a cost that no agent reported. */
  readonly value: number | null;
  /** The metric's own, unless a unit's part is of another kind: utilization is made of busy time. */
  readonly unit: MetricUnit;
  /** What it was, in a word or two. It may be a user's or an agent's text. */
  readonly group: string;
  /** Higher is worse. */
  readonly sort: number;
}

/** A metric over one window. A value is null where there is nothing to work it out from. */
export interface Metric extends MetricDescriptor {
  readonly family: Family;
  /** Of a distribution, its median. */
  readonly value: number | null;
  /** Some runs reported no cost, and `value` leaves them out. */
  readonly partial: boolean;
  readonly distribution?: Distribution;
  /** The value over the window before, and the way from there to here. */
  readonly previous: number | null;
  readonly trend: "up" | "down" | "flat" | null;
  /** One value for each of the window's buckets. */
  readonly series: readonly (number | null)[];
  /** Highest first, and empty where it does not apply. A kind is the metric's own: a gate, a signal, a status. */
  readonly splits: Readonly<Record<"model" | "worker" | "kind", readonly Split[]>>;
  /** Worst first. */
  readonly evidence: readonly Evidence[];
}
