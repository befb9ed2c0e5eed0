import type { Metric, Metrics } from "@flywheel-factory/ledger/metrics";
import { bars, barsWidth } from "../../draw/chart.js";
import { fit, gap, joined, type Line, type Size, span } from "../../draw/line.js";
import { showDate, showTime } from "../../draw/time.js";
import { showFigure, showMetric } from "../../metric-text.js";
import { seriesOf, trendOf } from "./metrics.js";

const SHORTEST_WITH_AXES = 6;

/** A metric's value, and how it has moved. */
export const headline = (metric: Metric): Line =>
  joined([[span(showMetric(metric), { bold: true })], metric.trend !== null && trendOf(metric)], gap(2));

/** A metric's series as bars, with its axes where there is room for them. */
export function metricChart(metric: Metric, { name, since }: Metrics["window"], { width, height }: Size): Line[] {
  const series = seriesOf(metric);
  if (height < SHORTEST_WITH_AXES) return bars(series, { width, height }, "running");
  const most = Math.max(...series);
  const top = span(most > 0 ? showFigure(metric.unit, most) : "", "dim");
  const margin = Math.max(top.width, 1);
  const room = barsWidth(series.length, width - margin - 2);
  const start = new Date(since);
  const from = span(`${showDate(start)}${name === "24h" ? ` ${showTime(since, start).slice(0, 5)}` : ""}`, "dim");
  return [
    ...bars(series, { width: room, height: height - 1 }, "running").map((line, row) => {
      const label = row === 0 && most > 0 ? [top] : row === height - 2 ? [span("0", "dim")] : [];
      return [...fit(label, margin, "right"), span(label.length > 0 ? "┤ " : "│ ", "dim"), ...line];
    }),
    [gap(margin + 2), from, ...fit([span("now", "dim")], room - from.width, "right")],
  ];
}
