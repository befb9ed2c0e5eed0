// Measuring the width of Unicode text is slow to load, so what needs it has an entry of its own.

export { type FleetRow, glanceAt } from "./factory/glance.js";
export { type LiveView, openLiveView } from "./live-view.js";
export { showFigure, showMetric, showTrend } from "./metric-text.js";
export { progressOf } from "./progress.js";
export { table } from "./table.js";
