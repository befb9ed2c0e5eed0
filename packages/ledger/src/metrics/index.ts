export type { Figures } from "./figures.js";
export type {
  Distribution,
  Evidence,
  Family,
  Metric,
  MetricDescriptor,
  MetricUnit,
  Split,
  WindowName,
} from "./metric.js";
export { type Metrics, type MetricsOptions, type MetricsReader, openMetrics } from "./open-metrics.js";
