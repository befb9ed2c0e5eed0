// Tables and figures, which only some commands print.

export { type FleetRow, glanceAt } from "./factory/glance.js";
export { showFigure, showMetric, showTrend } from "./metric-text.js";
export { table } from "./table.js";
