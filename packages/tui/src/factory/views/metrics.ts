import type { Metric } from "@flywheel-factory/ledger/metrics";
import { sparkline } from "../../draw/chart.js";
import { type Line, span } from "../../draw/line.js";
import { field } from "../../draw/prose.js";
import { showFigure, showMetric, showTrend, visibleTrend } from "../../metric-text.js";
import type { Readings } from "../source.js";
import type { State } from "../state.js";
import { type Content, reading, table, type View } from "../view.js";

const WINDOWS: Readonly<Record<string, State["window"]>> = { 1: "24h", 2: "7d", 3: "30d" };

/** What the views of the metrics share: the reading, and the keys that choose its window. */
export const overWindow = (content: (metrics: Readings["metrics"], state: State) => Content) =>
  ({
    ...reading(
      "metrics",
      (metrics, _, state) => content(metrics, state),
      ({ window }) => window,
    ),
    scope: ({ window }) => window,
    hints: () => [["1-3", "window"]],
    press: (state, key) => WINDOWS[key] && { ...state, window: WINDOWS[key] },
  }) satisfies Partial<View>;

export function trendOf(metric: Metric): Line {
  const [trend, { good }] = [visibleTrend(metric), metric];
  const tone = trend === "flat" || good === "neither" ? "dim" : trend === good ? "good" : "bad";
  return [span(showTrend(metric), tone)];
}

export const byValue = ({ value }: Pick<Metric, "value">): number => value ?? -1;

export const seriesOf = ({ series }: Metric): number[] => series.map((value) => value ?? 0);

export const metrics: View = {
  name: "metrics",
  aliases: ["m"],
  about: "every metric, with its trend",
  ...overWindow(({ metrics: items }) =>
    table<Metric>({
      items,
      columns: [
        { name: "FAMILY", spare: 2, cell: ({ family }) => [span(family, "dim")] },
        { name: "METRIC", key: "N", cell: ({ label }) => label },
        { name: "VALUE", right: true, cell: (metric) => [span(showMetric(metric), { bold: true })], order: byValue },
        { name: "BEFORE", right: true, spare: 1, cell: ({ unit, previous }) => showFigure(unit, previous) },
        { name: "TREND", cell: trendOf },
        { name: "SERIES", cell: (metric) => sparkline(seriesOf(metric), "running") },
      ],
      empty: [],
      id: ({ id }) => id,
      open: ({ id }) => ({ view: "metric", subject: id, tab: "chart" }),
      preview: ({ id, definition }) => [...field("is", definition), ...field("id", id)],
    }),
  ),
};
