import { groupBy } from "../group-by.js";
import { type Definition, distributionOf, median, ratio, rounded, type Sample, sum } from "./definition.js";
import type { Slice } from "./facts.js";
import type { Evidence, Family, Metric, Split } from "./metric.js";

/** A window, the one before it, and its buckets. */
export interface Slices {
  readonly current: Slice;
  readonly previous: Slice;
  readonly buckets: readonly Slice[];
}

const LOWEST = Number.MIN_SAFE_INTEGER;

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

const tidy = (value: number | null) => value && rounded(value);

function splitsOf(definition: Definition, samples: readonly Sample[], by: keyof Metric["splits"]): Split[] {
  const nameOf = (sample: Sample) => (by === "kind" ? sample.kind : sample.fact[by]) ?? null;
  if (definition.splits?.includes(by) === false || samples.every((sample) => nameOf(sample) === null)) return [];
  return Array.from(groupBy(samples, nameOf), ([name, own]) => ({
    name,
    value: tidy(definition.total(own)),
    tasks: [...new Set(own.flatMap(({ fact }) => fact.task || []))],
  })).sort((a, b) => (b.value ?? LOWEST) - (a.value ?? LOWEST) || compare(a.name ?? "", b.name ?? ""));
}

function evidenceOf(definition: Definition, samples: readonly Sample[]): Evidence[] {
  const { total, good, partUnit, unit } = definition;
  const groupOf = ({ group, kind }: Sample) => group ?? kind ?? "";
  const parts = samples.filter(({ fact, value }) => fact.task || value !== undefined);
  // Times are not added up: each is one point of the distribution.
  const rows = groupBy(parts, (sample) => (total === median ? sample : `${sample.fact.task} ${groupOf(sample)}`));
  return Array.from(rows.values(), (own): Evidence => {
    const value = tidy(ratio(own) ?? sum(own));
    const sort = (good === "up" && !partUnit ? 0 - (value ?? 0) : value) ?? 0;
    return { task: own[0].fact.task, value, unit: partUnit ?? unit, group: groupOf(own[0]), sort };
  }).sort((a, b) => b.sort - a.sort || compare(a.task, b.task));
}

function trendOf(value: number | null, previous: number | null): Metric["trend"] {
  if (value === null || previous === null) return null;
  if (value === previous) return "flat";
  return value > previous ? "up" : "down";
}

export function measure(definition: Definition, slices: Slices): Metric {
  const { id, label, unit, good, total } = definition;
  const valueIn = (slice: Slice) => tidy(total(definition.samples(slice)));
  const samples = definition.samples(slices.current);
  const [value, previous] = [tidy(total(samples)), valueIn(slices.previous)];
  const split = (by: keyof Metric["splits"]) => splitsOf(definition, samples, by);
  return {
    ...{ id, family: id.split(".")[0] as Family, label, unit, good, definition: definition.definition, value },
    partial: samples.some((sample) => sample.value === null),
    ...(total === median && { distribution: distributionOf(samples) }),
    previous,
    trend: trendOf(value, previous),
    series: slices.buckets.map(valueIn),
    splits: { model: split("model"), worker: split("worker"), kind: split("kind") },
    evidence: evidenceOf(definition, samples),
  };
}
