import type { Fact, Slice } from "./facts.js";
import type { Distribution, Metric, MetricDescriptor, MetricUnit } from "./metric.js";

/** One fact's part in a metric. */
export interface Sample {
  readonly fact: Fact;
  /** What it adds to the total: nothing if absent, and an unknown amount if null. */
  readonly value?: number | null;
  /** What it adds to the whole that a ratio is taken of. */
  readonly of?: number;
  /** What the metric is split by, beside model and worker. */
  readonly kind?: string;
  /** What its unit is listed under: by default its kind. */
  readonly group?: string;
}

/** A metric is its samples and a way to total them. Its series, trend, splits and evidence follow from those two. */
export interface Definition extends MetricDescriptor {
  samples(slice: Slice): Sample[];
  total(samples: readonly Sample[]): number | null;
  readonly splits?: readonly (keyof Metric["splits"])[];
  /** Where a unit's part is not in the metric's own unit. */
  readonly partUnit?: MetricUnit;
}

/** Null if there are amounts and none of them is known. */
export function sum(samples: readonly Sample[]): number | null {
  const isUnknown =
    samples.some(({ value }) => value === null) && samples.every(({ value }) => typeof value !== "number");
  return isUnknown ? null : samples.reduce((total, { value }) => total + (value ?? 0), 0);
}

export const wholeOf = (samples: readonly Sample[]): number => samples.reduce((total, { of = 0 }) => total + of, 0);

export function ratio(samples: readonly Sample[]): number | null {
  const [part, whole] = [sum(samples), wholeOf(samples)];
  return part === null || whole === 0 ? null : part / whole;
}

export function distributionOf(samples: readonly Sample[]): Distribution {
  const values = Float64Array.from(samples, ({ value }) => value ?? 0).sort();
  const count = values.length;
  const rank = (percent: number) => values[Math.ceil((percent * count) / 100) - 1] ?? 0;
  return { count, p50: rank(50), p90: rank(90), max: rank(100), mean: count && Number(sum(samples)) / count };
}

export const median = (samples: readonly Sample[]): number | null =>
  samples.length > 0 ? distributionOf(samples).p50 : null;

/** A sample that counts one fact, under its kind. */
export const one = (fact: Fact & { readonly kind: string }): Sample => ({ fact, value: 1, kind: fact.kind });

/** The last fact of each unit. */
export const perUnit = <T extends Fact>(facts: readonly T[]): T[] => [
  ...new Map(facts.map((fact) => [fact.task, fact])).values(),
];

export const rounded = (value: number): number => Number(value.toFixed(4));
