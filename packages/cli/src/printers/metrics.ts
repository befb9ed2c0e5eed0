import type { Evidence, Metrics } from "@flywheel-factory/ledger/metrics";
import { showFigure, showMetric, showTrend } from "@flywheel-factory/tui/views";
import { columns } from "./columns.js";

const minute = (time: string) => time.slice(0, 16).replace("T", " ");

export function metricsLines({ window, metrics }: Metrics): string[] {
  const rows = metrics.map((metric, at) => [
    metric.family === metrics[at - 1]?.family ? "" : metric.family,
    ...[metric.label, showMetric(metric), showFigure(metric.unit, metric.previous), showTrend(metric)],
  ]);
  return [
    `the last ${window.name}: ${minute(window.since)} to ${minute(window.until)} UTC`,
    ...columns([["FAMILY", "METRIC", "VALUE", "BEFORE", "TREND"], ...rows]),
  ];
}

const inWords = ({ task, unit, value, group, sort }: Evidence) => ({
  task,
  value: showFigure(unit, value),
  group,
  sort,
});

export const metricsJson = ({ window, figures, metrics }: Metrics) => ({
  window,
  ...figures,
  evidence: Object.fromEntries(metrics.map(({ id, evidence }) => [id, evidence.map(inWords)])),
});
