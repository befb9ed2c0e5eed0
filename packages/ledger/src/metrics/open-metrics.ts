import { setImmediate } from "node:timers/promises";
import { START } from "../chain/link.js";
import { LedgerError } from "../error.js";
import type { Ledger } from "../ledger.js";
import { type Facts, type Settings, type Slice, sliceOf } from "./facts.js";
import { definitions } from "./families/index.js";
import { type Figures, figuresOf } from "./figures.js";
import { History } from "./history.js";
import { measure, type Slices } from "./measure.js";
import type { Metric, WindowName } from "./metric.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const WINDOWS = { "24h": [24, HOUR], "7d": [7, DAY], "30d": [30, DAY] } as const;

/** A long ledger is read this many lines at a time, so that a screen stays live meanwhile. */
const LINES_A_TURN = 2000;

/** Which window to measure, and what the ledger does not say of it. */
export interface MetricsOptions {
  /** By default `7d`. */
  readonly window?: WindowName;
  /** The window's end: by default now. */
  readonly until?: Date;
  /** A unit in progress is stale after this long without an event: by default 7 days. */
  readonly staleAfterMs?: number;
  /** A worker that ran and is not among these counts as having one seat. */
  readonly workers?: readonly { readonly name: string; readonly max_parallel: number }[];
  /** The model that the saving is measured against. */
  readonly baseline?: Settings["baseline"];
}

/** Every metric over one window. */
export interface Metrics {
  readonly window: {
    readonly name: WindowName;
    readonly since: string;
    readonly until: string;
    /** When each bucket begins. */
    readonly buckets: readonly string[];
  };
  /** By family, in the order in which to show them. */
  readonly metrics: readonly Metric[];
  readonly figures: Figures;
}

/** Gives the metrics as of now. */
export type MetricsReader = (options?: MetricsOptions) => Promise<Metrics>;

function slicesOf(facts: Facts, name: WindowName, options: MetricsOptions): Slices {
  const { until = new Date(), staleAfterMs = 7 * DAY, workers = [], baseline } = options;
  const [count, step] = WINDOWS[name];
  function windowTo(end: number): Slice {
    const seats = new Map(workers.map(({ name, max_parallel }) => [name, max_parallel]));
    const slice = sliceOf({ ...facts, staleAfterMs, seats, baseline }, end - count * step, end);
    for (const { worker } of slice.attempts) if (worker && !seats.has(worker)) seats.set(worker, 1);
    return slice;
  }
  const current = windowTo(until.getTime());
  const start = (bucket: number) => current.since + bucket * step;
  return {
    current,
    previous: windowTo(current.since),
    buckets: Array.from({ length: count }, (_, bucket) => sliceOf(current, start(bucket), start(bucket + 1))),
  };
}

/** Reads a ledger's metrics. The first call reads all of it, and a later one only what it has gained. */
export function openMetrics(ledger: Pick<Ledger, "floor" | "stream" | "holds">): MetricsReader {
  let history = new History();
  let position = START;

  async function catchUp(): Promise<void> {
    const end = ledger.floor().position;
    const [known, from] = ledger.holds(position) ? [history, position] : [new History(), START];
    // If the reading fails, the next call must not add to half of it.
    [history, position] = [new History(), START];
    for (const entry of ledger.stream(from)) {
      if (entry.seq > end.seq) break;
      known.see(entry);
      if (entry.seq % LINES_A_TURN === 0) await setImmediate();
    }
    [history, position] = [known, end];
  }

  async function read(options: MetricsOptions): Promise<Metrics> {
    const { window: name = "7d" } = options;
    if (!Object.hasOwn(WINDOWS, name))
      throw new LedgerError("usage", `there is no window "${name}"`, "give 24h, 7d or 30d");
    await catchUp();
    const slices = slicesOf(history.facts, name, options);
    const metrics: Metric[] = [];
    for (const definition of definitions) metrics.push(await setImmediate(measure(definition, slices)));
    const { since, until } = slices.current;
    const buckets = slices.buckets.map((bucket) => iso(bucket.since));
    return {
      window: { name, since: iso(since), until: iso(until), buckets },
      metrics,
      figures: figuresOf(metrics, slices),
    };
  }

  // Calls take turns, since they share the history.
  let last: Promise<unknown> = Promise.resolve();
  return (options = {}) => {
    const result = last.then(() => read(options));
    last = result.catch(() => undefined);
    return result;
  };
}

const iso = (ms: number) => new Date(ms).toISOString();
