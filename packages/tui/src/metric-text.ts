import type { Evidence, Metric, MetricUnit } from "@flywheel-factory/ledger/metrics";
import { duration, money } from "./report/wording.js";

const SHOW: Record<MetricUnit, (value: number) => string> = {
  count: String,
  share: (share) => `${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`,
  rate: (rate) => String(Number(rate.toFixed(rate < 100 ? 2 : 0))),
  ms: (ms) => (ms === 0 ? "0s" : duration(ms)),
  usd: (cost) => (cost < 0 ? `-${money(-cost)}` : money(cost)),
};

/** A number in a metric's unit, or a dash where there is none. */
export const showFigure = (unit: MetricUnit, value: number | null): string =>
  value === null ? "-" : SHOW[unit](value);

/** A metric's value. A cost that no agent reported is unknown, never $0. */
export function showMetric({ unit, value, partial }: Metric): string {
  if (!partial) return showFigure(unit, value);
  return value === null ? "unknown" : `at least ${showFigure(unit, value)}`;
}

/** One unit's part in a metric. It has no value only where no agent reported a cost. */
export const showPart = ({ unit, value }: Evidence): string => (value === null ? "unknown" : showFigure(unit, value));

/** A change too small to show in the figures is none. */
export const visibleTrend = ({ trend, unit, value, previous }: Metric): Metric["trend"] =>
  trend && showFigure(unit, value) === showFigure(unit, previous) ? "flat" : trend;

const ARROWS = { up: "↑", down: "↓", flat: "→" };

/** The way that a metric has gone since the window before, and whether that is for the better. */
export function showTrend(metric: Metric): string {
  const [trend, { good }] = [visibleTrend(metric), metric];
  if (trend === null) return "";
  if (trend === "flat" || good === "neither") return ARROWS[trend];
  return `${ARROWS[trend]} ${trend === good ? "better" : "worse"}`;
}
