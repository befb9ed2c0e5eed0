import { clip, type Line, type Size, span } from "../draw/line.js";
import { paint } from "../draw/paint.js";
import type { Scene } from "./scene.js";
import { summaryLines } from "./summary.js";
import { tableLines } from "./table-lines.js";
import type { Table } from "./view.js";
import { andonTable } from "./views/andon.js";
import { unitsTable } from "./views/units.js";

const NO_LIMIT = 400;

function section(name: string, table: Table, width: number, most: number): Line[] {
  const total = table.total ?? table.items.length;
  const shown = table.items.slice(0, Math.max(most, 1));
  return [
    [],
    [span(`${name} (${total})`, { bold: true })],
    ...(total > 0 ? tableLines(table, shown, { width }) : table.empty.map((text) => [span(text)])),
    ...(shown.length < total ? [[span(`and ${total - shown.length} more`, "dim")]] : []),
  ];
}

/** The floor as plain lines, with no border and no keys. */
export function sheetOf(scene: Scene, { width = NO_LIMIT, height = Number.POSITIVE_INFINITY }: Partial<Size>): string {
  const summary = summaryLines(scene, width);
  const signals = andonTable(scene);
  const room = height - summary.length;
  const andon = signals.items.length > 0 ? section("andon", signals, width, Math.floor(room / 3) - 4) : [];
  const units = unitsTable(scene, { tree: true });
  const fits = room - andon.length - 3;
  const lines = [...summary, ...section("units", units, width, scene.total > fits ? fits - 1 : fits), ...andon];
  return lines
    .slice(0, height)
    .map((line) => paint(clip(line, width), scene.skin))
    .join("\n");
}
