import { type ModelStats, statsByModel } from "../floor/accounts.js";
import type { Status } from "../floor/unit.js";
import { groupBy } from "../group-by.js";
import { distributionOf, perUnit, rounded, sum, wholeOf } from "./definition.js";
import type { Slice } from "./facts.js";
import { atBaseline } from "./families/cost.js";
import { standing } from "./families/flow.js";
import { definitions, type MetricId } from "./families/index.js";
import type { Slices } from "./measure.js";
import type { Distribution, Metric, Split } from "./metric.js";

/** A model's rates are shown from this many attempts on. */
const FEWEST_ATTEMPTS = 3;

const nanoseconds = (ms: number | null) => Math.round((ms ?? 0) * 1e6);

const byName = (splits: readonly Split[], scale = (value: number | null) => value ?? 0) =>
  Object.fromEntries(splits.map(({ name, value }) => [name ?? "", scale(value)]));

const gatesOf = ({ readings }: Slice) =>
  Array.from(groupBy(readings, ({ gate, command }) => `${gate} ${command}`).values(), (own) => {
    const [{ gate, command }, pass] = [own[0], own.filter(({ passed }) => passed).length];
    return { gate, command, pass, total: own.length, rate: rounded(pass / own.length) };
  });

const modelsOf = ({ scores }: Slice): ModelStats[] =>
  statsByModel(scores.map(({ score }) => score)).map((stats) =>
    stats.attempts < FEWEST_ATTEMPTS
      ? { ...stats, accepted_rate: null, gate_pass_rate: null, clean_rate: null }
      : stats,
  );

function baselineOf(slice: Slice) {
  const cost = atBaseline(slice).reduce((total, { instead }) => total + instead, 0);
  return slice.baseline ? { model: slice.baseline.model, cost: rounded(cost) } : null;
}

export function figuresOf(metrics: readonly Metric[], { current, buckets }: Slices) {
  const metric = Object.fromEntries(metrics.map((each) => [each.id, each])) as Record<MetricId, Metric>;
  const samples = (id: MetricId) => definitions.find((each) => each.id === id)?.samples(current) ?? [];
  const value = (id: MetricId) => metric[id].value ?? 0;
  const part = (id: MetricId) => sum(samples(id)) ?? 0;
  const series = (id: MetricId) => metric[id].series;
  const money = (id: MetricId) => (metric["cost.spend"].value === null ? null : value(id));
  const stage = (...statuses: Status[]) =>
    buckets.map((bucket) => standing(bucket).filter(({ status }) => statuses.includes(status)).length);
  function times(id: MetricId): Distribution {
    const { count, p50, p90, max, mean } = metric[id].distribution ?? distributionOf([]);
    return { count, p50: nanoseconds(p50), p90: nanoseconds(p90), max: nanoseconds(max), mean: nanoseconds(mean) };
  }
  const frozen = byName(metric["reliability.frozen"].splits.kind, nanoseconds);
  const busy = groupBy(samples("capacity.utilization"), ({ fact }) => fact.worker);

  return {
    flow: {
      throughput: value("flow.throughput"),
      throughput_series: series("flow.throughput"),
      wip: value("flow.wip"),
      wip_series: series("flow.wip"),
      stale: value("flow.stale"),
      lead_time: times("flow.lead_time"),
      cycle_time: times("flow.cycle_time"),
      queue_time: times("flow.queue_time"),
      touch_time: times("flow.touch_time"),
      flow_efficiency: value("flow.flow_efficiency"),
      stage_series: {
        queued: stage("planned"),
        running: stage("dispatched", "running"),
        finished: stage("finished"),
        passed: stage("passed"),
      },
    },
    quality: {
      landed: current.landings.length,
      first_pass: part("quality.first_pass_yield"),
      first_pass_yield: value("quality.first_pass_yield"),
      corrections: part("quality.rework_rate"),
      rework_rate: value("quality.rework_rate"),
      gates: gatesOf(current),
      reviewed: perUnit(current.reviews).length,
      findings: current.findings.length,
      blocking: part("quality.blocking_share"),
      review_find_rate: value("quality.review_find_rate"),
      blocking_share: value("quality.blocking_share"),
      escapes: value("quality.escapes"),
      ci_escapes: value("quality.ci_escapes"),
      group_landed: current.landings.filter(({ inGroup }) => inGroup).length,
      false_claims: value("quality.false_claims"),
      cheats_held: value("quality.cheats_held"),
      decisions: value("quality.decisions"),
      decisions_landed: value("quality.decisions_landed"),
    },
    reliability: {
      andons: byName(metric["reliability.andons"].splits.kind),
      andon_total: value("reliability.andons"),
      andon_series: series("reliability.andons"),
      cleared: samples("reliability.mttr").length,
      mttr: times("reliability.mttr"),
      frozen: { total: nanoseconds(value("reliability.frozen")), manual: frozen.manual ?? 0, auto: frozen.auto ?? 0 },
      paused: byName(metric["reliability.paused"].splits.model, nanoseconds),
      flaky_gates: value("reliability.flaky_gates"),
      needed_person: value("reliability.needed_person"),
    },
    cost: {
      spend: money("cost.spend"),
      spend_series: series("cost.spend"),
      unpriced: current.runs.filter(({ cost }) => cost === undefined).length,
      units: wholeOf(samples("cost.cost_per_unit")),
      cost_per_unit: money("cost.cost_per_unit"),
      cost_per_landed: money("cost.cost_per_landed"),
      tokens_per_step: value("cost.tokens_per_step"),
      by_model: modelsOf(current),
      baseline: baselineOf(current),
      saving: metric["cost.saving"].value,
    },
    capacity: {
      workers: metric["capacity.utilization"].splits.worker.map(({ name, value }) => ({
        name: name ?? "",
        max_parallel: current.seats.get(name ?? "") ?? 0,
        busy_seconds: (sum(busy.get(name ?? undefined) ?? []) ?? 0) / 1000,
        utilization: value ?? 0,
      })),
      utilization: value("capacity.utilization"),
      idle_share: value("capacity.idle_share"),
    },
  };
}

/** The metrics as plain numbers by family. Durations are nanoseconds, a ratio of nothing is 0, and an unknown cost is null. */
export type Figures = ReturnType<typeof figuresOf>;
