import { gridRow, naturalWidths, trackWidths } from "../draw/grid.js";
import { gap, type Line, restyled, span, widthOf } from "../draw/line.js";
import { rememberLatest } from "./remember.js";
import type { Sort } from "./state.js";
import { lineOf, type Table } from "./view.js";

/** Columns are sized by the first rows as well as by those in sight, so that they keep still under scrolling. */
const SAMPLE = 60;
const ROOMY = 170;

const sampled = rememberLatest<readonly number[]>();

export interface TableLook {
  readonly width: number;
  readonly wide?: boolean;
  readonly sort?: Sort;
}

/** The heading, and a line for each of `shown`. */
export function tableLines(table: Table, shown: readonly unknown[], { width, wide, sort }: TableLook): Line[] {
  const columns = table.columns.filter(
    (column) => !column.wide || wide || width >= ROOMY || column.name === sort?.column,
  );
  const tracks = columns.map((column) => (column.name === sort?.column ? { ...column, spare: undefined } : column));
  const cellsOf = (item: unknown) => columns.map((column) => lineOf(column.cell(item), table.tone?.(item)));
  const heads = columns.map(({ name }): Line => {
    const arrow = name === sort?.column ? [span(sort.reversed ? "↓" : "↑", "key")] : [];
    return [span(name, { bold: true }), ...arrow];
  });
  const least = sampled(table.items, JSON.stringify([columns.map(({ name }) => name), sort]), () =>
    naturalWidths(table.items.slice(0, SAMPLE).map(cellsOf), heads.map(widthOf)),
  );
  const rows = shown.map(cellsOf);
  const widths = trackWidths(tracks, naturalWidths(rows, least), width, wide);
  return [heads, ...rows].map((cells) => gridRow(tracks, widths, cells));
}

/** A row behind the two columns that show the cursor and a mark, which no colour is needed to see. */
export function withGutter(line: Line, { selected = false, marked = false } = {}): Line {
  const whole = [span(selected ? "▸" : " "), span(marked ? "*" : " ", "key"), ...line, gap()];
  if (!selected) return marked ? restyled(whole, { bold: true }) : whole;
  const tone = line.find((piece) => piece.tone)?.tone;
  return restyled(whole, { inverse: true, bold: true, tone: !tone || tone === "dim" ? "accent" : tone });
}
