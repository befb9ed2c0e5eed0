import type { Evidence, Metric, Metrics, Split } from "@flywheel-factory/ledger/metrics";
import { meter } from "../../draw/chart.js";
import { gap, joined, type Line, span } from "../../draw/line.js";
import { showFigure, showPart } from "../../metric-text.js";
import { plural } from "../../text.js";
import { replace } from "../navigate.js";
import { remember } from "../remember.js";
import { tabBar, tabFor } from "../tab-bar.js";
import { type Content, notice, table, type View } from "../view.js";
import { headline, metricChart } from "./metric-chart.js";
import { byValue, overWindow } from "./metrics.js";

const SIDES = [
  { key: "h", name: "chart" },
  { key: "u", name: "units" },
  { key: "M", name: "model" },
  { key: "W", name: "worker" },
  { key: "T", name: "kind" },
] as const;

const METER = 24;

const largest = remember((items: readonly (Evidence | Split)[]) =>
  items.reduce((most, { value }) => Math.max(most, Math.abs(value ?? 0)), 0),
);

const share = (item: Evidence | Split, items: readonly (Evidence | Split)[]) =>
  meter(Math.abs(item.value ?? 0) / (largest(items) || 1), METER, "running");

function chart(metric: Metric, window: Metrics["window"]): Content {
  const { id, unit, definition, previous, distribution } = metric;
  const figure = (name: string, value: number): Line => [span(`${name} `, "dim"), span(showFigure(unit, value))];
  const spread = distribution?.count
    ? [
        figure("p90", distribution.p90),
        figure("max", distribution.max),
        figure("mean", distribution.mean),
        [span(plural(distribution.count, "unit"))],
      ]
    : [];
  return {
    kind: "drawing",
    choices: [{ view: "metric", subject: id, tab: "units" }],
    draw: ({ width, height }) =>
      [
        joined([headline(metric), previous !== null && figure("before", previous), ...spread]),
        [span(definition, "dim")],
        [],
        ...metricChart(metric, window, { width: width - 2, height: height - 3 }),
      ].map((line) => [gap(), ...line]),
  };
}

const behind = ({ evidence }: Metric): Content =>
  table<Evidence>({
    items: evidence,
    columns: [
      { name: "TASK", key: "N", cell: ({ task }) => task || "(factory)" },
      { name: "GROUP", key: "S", cell: ({ group }) => group },
      { name: "VALUE", right: true, cell: showPart, order: byValue },
      { name: "SIZE", cell: (item) => share(item, evidence), order: byValue },
    ],
    empty: ["No unit is behind it in this window."],
    id: ({ task, group, value }) => `${task} ${group} ${value}`,
    tasks: ({ task }) => [task],
  });

const split = ({ splits, unit, label }: Metric, by: keyof Metric["splits"]): Content =>
  table<Split>({
    items: splits[by],
    columns: [
      { name: by.toUpperCase(), key: "N", cell: ({ name }) => name ?? "(none)" },
      { name: "UNITS", right: true, cell: ({ tasks }) => String(tasks.length) },
      { name: "VALUE", right: true, cell: ({ value }) => showFigure(unit, value), order: byValue },
      { name: "SIZE", cell: (item) => share(item, splits[by]), order: byValue },
    ],
    empty: [`${label} has no split by ${by} in this window.`],
    id: ({ name }) => name ?? "",
    open: ({ name, tasks }) => ({ view: "units", subject: `${by} ${name ?? "none"}`, tasks }),
  });

const windowed = overWindow(({ metrics, window }, { page: { subject, tab } }) => {
  const found = metrics.find(({ id }) => id === subject);
  if (!found) return notice(`There is no metric ${subject}.`);
  if (tab === "model" || tab === "worker" || tab === "kind") return split(found, tab);
  return tab === "units" ? behind(found) : chart(found, window);
});

export const metric: View = {
  name: "metric",
  about: "one metric, and the units behind it",
  ...windowed,
  scope: ({ page, window }) => `${page.subject}, ${window}`,
  bar: ({ page }, width) => tabBar(SIDES, page, width),
  press(state, key) {
    const tab = tabFor(SIDES, state.page, key);
    return tab ? replace(state, { view: "metric", subject: state.page.subject, tab }) : windowed.press(state, key);
  },
};
