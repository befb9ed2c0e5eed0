import type { Metric, Metrics } from "@flywheel-factory/ledger/metrics";
import { box } from "../../draw/box.js";
import { beside, filled, fit, gap, type Line, type Size, span } from "../../draw/line.js";
import { showPart } from "../../metric-text.js";
import { SIDEWAYS } from "../tab-bar.js";
import type { View } from "../view.js";
import { headline, metricChart } from "./metric-chart.js";
import { overWindow } from "./metrics.js";

const PANELS = [
  "flow.throughput",
  "flow.cycle_time",
  "flow.wip",
  "quality.first_pass_yield",
  "reliability.andons",
  "cost.spend",
];
const ACROSS = 3;
/** A panel this tall also says what its metric is, and names the first units behind it. */
const TALL = 18;
const NAMED = 4;

function panel(metric: Metric, window: Metrics["window"], size: Size, isChosen: boolean): Line[] {
  const width = size.width - 4;
  const isTall = size.height >= TALL;
  const top = [headline(metric), ...(isTall ? [[span(metric.definition, "dim")], []] : [])];
  const behind = metric.evidence
    .slice(0, NAMED)
    .map((part) => [
      ...fit([span(part.task || "(factory)"), span(` ${part.group}`, "dim")], width - 10),
      ...fit([span(showPart(part))], 10, "right"),
    ]);
  const foot = isTall ? filled(behind, NAMED) : [];
  const height = size.height - 2 - top.length - (isTall ? NAMED + 1 : 0);
  const inset = (line: Line) => [gap(), ...line];
  return box(
    {
      title: [span(`${isChosen ? "▸ " : ""}${metric.label}`, { tone: isChosen ? "key" : undefined, bold: true })],
      lines: [...top, ...metricChart(metric, window, { width, height })].map(inset),
      foot: foot.map(inset),
      tone: isChosen ? "key" : "dim",
    },
    size,
  );
}

const windowed = overWindow(({ metrics, window }) => {
  const shown = PANELS.flatMap((wanted) => metrics.find(({ id }) => id === wanted) ?? []);
  return {
    kind: "drawing",
    choices: shown.map(({ id }) => ({ view: "metric", subject: id, tab: "chart" })),
    draw(room, chosen) {
      // What does not divide evenly goes to the first row and the first columns.
      const sizeAt = (index: number): Size => ({
        width: Math.floor((room.width + ACROSS - 1 - (index % ACROSS)) / ACROSS),
        height: Math.max(Math.floor((room.height + Number(index < ACROSS)) / 2), 3),
      });
      const panels = shown.map((metric, index) => ({
        lines: panel(metric, window, sizeAt(index), index === chosen),
        width: sizeAt(index).width,
      }));
      return [...beside(panels.slice(0, ACROSS)), ...beside(panels.slice(ACROSS))];
    },
  };
});

const STEPS: typeof SIDEWAYS = { ...SIDEWAYS, "<down>": ACROSS, "<up>": -ACROSS };

export const pulse: View = {
  name: "pulse",
  aliases: ["p"],
  about: "six metrics, charted",
  ...windowed,
  press(state, key) {
    const step = STEPS[key];
    if (!step) return windowed.press(state, key);
    return { ...state, page: { ...state.page, cursor: (state.page.cursor + step + PANELS.length) % PANELS.length } };
  },
};
