import { clip, type Line, type Size, span } from "../draw/line.js";
import { paint } from "../draw/paint.js";
import { wrapped } from "../draw/prose.js";
import { alarmsOf } from "./alarms.js";
import type { Scene } from "./scene.js";
import { summaryLines, unplannedText } from "./summary.js";
import { tableLines } from "./table-lines.js";
import type { Table } from "./view.js";
import { andonTable } from "./views/andon.js";
import { unitsTable } from "./views/units.js";

const NO_LIMIT = Number.POSITIVE_INFINITY;

/** The first rows of a table, each followed by the lines that `under` gives for it. */
function section(name: string, table: Table, width: number, most: number, under = (_: number): Line[] => []): Line[] {
  const total = table.total ?? table.items.length;
  const shown = table.items.slice(0, Math.max(most, 1));
  const [head = [], ...rows] = tableLines(table, shown, { width });
  return [
    [],
    [span(`${name} (${total})`, { bold: true })],
    ...(total > 0
      ? [head, ...rows.flatMap((row, index) => [row, ...under(index)])]
      : table.empty.map((text) => [span(text)])),
    ...(shown.length < total ? [[span(`and ${total - shown.length} more`, "dim")]] : []),
  ];
}

/** A command that is cut cannot be run, so where the width is limited each has lines of its own. */
function andonLines(scene: Scene, width: number, height: number): Line[] {
  const alarms = alarmsOf(scene);
  if (alarms.length === 0) return [];
  if (width === NO_LIMIT) return section("andon", andonTable(scene), width, height - 4);
  const command = (index: number) => {
    const text = alarms[index]?.next;
    return text ? wrapped({ lead: [span("  next: ", "dim")], text, style: "key" }, width) : [];
  };
  return section("andon", andonTable(scene, { withNext: false }), width, Math.floor((height - 4) / 2), command);
}

/** The floor as plain lines, with no border and no keys. With no width, nothing is cut. */
export function sheetOf(scene: Scene, { width = NO_LIMIT, height = NO_LIMIT }: Partial<Size>): string {
  const briefs = unplannedText(scene);
  const summary = [...summaryLines(scene, width), ...(briefs ? [[span(briefs, "waiting")]] : [])];
  const room = height - summary.length;
  const andon = andonLines(scene, width, Math.floor(room / 2));
  const units = unitsTable(scene, { tree: true });
  const fits = room - andon.length - 3;
  const lines = [...summary, ...section("units", units, width, scene.total > fits ? fits - 1 : fits), ...andon];
  return lines
    .slice(0, height)
    .map((line) => paint(clip(line, width), scene.skin))
    .join("\n");
}
