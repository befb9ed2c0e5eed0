import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { clock, day, HOUR } from "../../test/one-day.js";
import { openChain } from "../chain/index.js";
import { createLedger } from "../index.js";
import { openMetrics } from "./index.js";

const OPTIONS = {
  window: "24h",
  until: clock(24),
  workers: [{ name: "fast", max_parallel: 3 }],
  baseline: { model: "dear", costOf: ({ input, output }) => input / 500 + output / 100 },
};

async function ledgerOf(rows) {
  const path = join(tempDir(), "events.jsonl");
  const ledger = await createLedger(path);
  async function add(more) {
    for (const [hour, ...events] of more) await openChain(path, { now: () => clock(hour) }).append(events);
  }
  await add(rows);
  return { ledger, add, read: openMetrics(ledger) };
}

const ns = (hours) => hours * HOUR * 1e6;
/** A distribution of two times. */
const pair = (low, high) => ({ count: 2, p50: ns(low), p90: ns(high), max: ns(high), mean: ns((low + high) / 2) });
const hourly = (values) => Array.from({ length: 24 }, (_, hour) => values[hour] ?? 0);

test("a day's figures are those worked out from the definitions", async () => {
  const { flow, quality, reliability, cost, capacity } = (await (await ledgerOf(day)).read(OPTIONS)).figures;
  expect(flow).toMatchObject({
    ...{ throughput: 2, throughput_series: hourly({ 3: 1, 8: 1 }), wip: 2, stale: 1 },
    wip_series: [0, 1, 2, 0, 1, 1, 1, 1, 1, 1, 0, ...Array(11).fill(1), 2, 2],
    ...{ lead_time: pair(3, 8), cycle_time: pair(2, 6), queue_time: pair(1, 2), touch_time: pair(1, 3) },
    flow_efficiency: 0.5,
    stage_series: { queued: hourly({ 0: 2, 1: 1, 10: 1, 21: 2, 22: 1, 23: 1 }) },
  });
  expect(quality).toEqual({
    ...{ landed: 2, first_pass: 1, first_pass_yield: 0.5, corrections: 1, rework_rate: 0.5 },
    gates: [
      { gate: "1", command: "make test", pass: 2, total: 3, rate: 0.6667 },
      { gate: "2", command: "make lint", pass: 0, total: 1, rate: 0 },
    ],
    ...{ reviewed: 1, findings: 3, blocking: 1, review_find_rate: 3, blocking_share: 0.3333 },
    ...{ escapes: 1, ci_escapes: 1, group_landed: 0 },
    ...{ false_claims: 1, cheats_held: 1, decisions: 2, decisions_landed: 1 },
  });
  expect(reliability).toEqual({
    ...{ andons: { stalled: 1, "rate-limited": 1 }, andon_total: 2, andon_series: hourly({ 9: 1, 12: 1 }) },
    ...{ cleared: 1, mttr: { ...pair(4, 4), count: 1 } },
    ...{ frozen: { total: ns(1.5), manual: ns(1), auto: ns(0.5) }, paused: { big: ns(2) } },
    ...{ flaky_gates: 1, needed_person: 0.2 },
  });
  expect(cost).toMatchObject({
    ...{ spend: 10, unpriced: 1, spend_series: hourly({ 2: 1, 3: 2, 4: 0.5, 6: 3, 9: 0.5, 10: 1, 15: 2 }) },
    ...{ units: 4, cost_per_unit: 2.5, cost_per_landed: 5, tokens_per_step: 75 },
    ...{ baseline: { model: "dear", cost: 8.4 }, saving: 5.4 },
    by_model: [
      { model: "small", attempts: 4, accepted_rate: 0.25, clean_rate: 0.75, landed: 1, cost: 4.5 },
      { model: "big", attempts: 2, accepted_rate: null, landed: 1, cost: 5 },
    ],
  });
  expect(capacity).toEqual({
    workers: [
      { name: "careful", max_parallel: 1, busy_seconds: 4 * 3600, utilization: 0.1667 },
      { name: "fast", max_parallel: 3, busy_seconds: 6 * 3600, utilization: 0.0833 },
    ],
    ...{ utilization: 0.1042, idle_share: 0.8958 },
  });
});

test("a metric has its trend, its splits and the units behind it, worst first", async () => {
  const { metrics, window } = await (await ledgerOf(day)).read(OPTIONS);
  const metric = (id) => metrics.find((each) => each.id === id);
  const behind = (id) => metric(id).evidence.map(({ task, value, group }) => `${task} ${value} ${group}`);
  expect([window.since, window.buckets[1]]).toEqual([clock(0).toISOString(), clock(1).toISOString()]);
  expect(metric("flow.lead_time")).toMatchObject({ value: 3 * HOUR, previous: 4 * HOUR, trend: "down", good: "down" });
  expect(metric("flow.lead_time").series.slice(2, 5)).toEqual([null, 3 * HOUR, null]);
  expect(metric("quality.gates")).toMatchObject({ value: 0.5, previous: null, trend: null });
  expect(metric("cost.spend")).toMatchObject({ partial: true, previous: 4, trend: "up" });
  expect(metric("cost.spend").splits.model).toEqual([
    { name: "big", value: 5.5, tasks: ["mended", "limited"] },
    { name: "small", value: 4.5, tasks: ["clean", "mended", "cheat"] },
  ]);
  expect(behind("quality.first_pass_yield")).toEqual(["mended 0 corrected", "clean 1 first pass"]);
  expect(behind("quality.cheats_held")).toEqual(["cheat 1 deleted"]);
  expect(behind("reliability.needed_person")[0]).toBe("cheat 1 blocked");
  expect(behind("cost.cost_per_landed")).toEqual([
    ...["mended 5.5 landed", "limited 2 not landed", "cheat 1.5 not landed", "clean 1 landed"],
  ]);
  expect(metric("capacity.utilization").evidence[0]).toMatchObject({ task: "cheat", value: 2 * HOUR, unit: "ms" });
  expect(metrics.filter(({ evidence }) => evidence.length === 0)).toEqual([]);
});

test("an empty window has no ratios, and a cost that nobody reported is not $0", async () => {
  const { read, add } = await ledgerOf([]);
  const { metrics, figures } = await read({ until: clock(24) });
  expect(metrics.filter(({ value }) => value !== 0 && value !== null)).toEqual([]);
  expect(metrics.find(({ id }) => id === "quality.first_pass_yield").value).toBe(null);
  expect(figures).toMatchObject({ quality: { first_pass_yield: 0 }, cost: { spend: 0, baseline: null, saving: null } });

  await add([[1, { task: "", kind: "asked", role: "planner", reason: "stop" }]]);
  expect((await read({ until: clock(24) })).figures.cost).toMatchObject({ spend: null, cost_per_landed: null });
  await expect(read({ window: "1y" })).rejects.toMatchObject({ code: "usage", fix: "give 24h, 7d or 30d" });
});

test("reading as the ledger grows, or after it is replaced, gives what one reading does", async () => {
  const whole = await ledgerOf(day);
  const expected = await whole.read(OPTIONS);
  const { read, add, ledger } = await ledgerOf([]);
  for (const row of day) {
    await add([row]);
    await Promise.all([read(OPTIONS), read(OPTIONS)]);
  }
  expect(await read(OPTIONS)).toEqual(expected);

  const other = await ledgerOf(day.slice(0, 12));
  await ledger.adopt([readFileSync(other.ledger.path)], () => true);
  expect(await read(OPTIONS)).toEqual(await other.read(OPTIONS));
});
