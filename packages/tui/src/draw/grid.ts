import { fit, gap, joined, type Line, widthOf } from "./line.js";

/** How a column shares the width. The last column takes what the others leave. */
export interface Track {
  readonly name: string;
  readonly most?: number;
  readonly right?: boolean;
  /** In a narrow table columns are left out, the highest of these first. One with none always stays. */
  readonly spare?: number;
}

const GUTTER = 2;
const USUAL_MOST = 28;
/** The last column holds the reason, which is worth more than a spare column. */
const LAST_WANTS = 36;
const LAST_NEEDS = 8;

/** The width of each column, which is 0 for one that is left out. A wide table takes the last column's room first. */
export function trackWidths(tracks: readonly Track[], natural: readonly number[], width: number, isWide = false) {
  if (width === Number.POSITIVE_INFINITY) return natural;
  const last = tracks.length - 1;
  const hasRoomForAll = natural.slice(0, last).reduce((sum, each) => sum + each + GUTTER, LAST_NEEDS) <= width;
  const mostOf = ({ most }: Track) => (isWide ? (!hasRoomForAll && most) || width : (most ?? USUAL_MOST));
  const widths = tracks.map((track, index) => (index === last ? 0 : Math.min(natural[index] ?? 0, mostOf(track))));
  const left = () => width - widths.reduce((sum, each) => sum + (each && each + GUTTER), 0);
  const wants = isWide ? LAST_NEEDS : Math.min(natural[last] ?? 0, Math.max(LAST_WANTS, Math.floor(width / 3)));
  const spares = tracks.flatMap(({ spare }, index) => (spare ? { spare, index } : []));
  for (const { index } of spares.sort((a, b) => b.spare - a.spare)) if (left() < wants) widths[index] = 0;
  while (left() < Math.min(wants, Math.floor(width / 4)) && Math.max(...widths) > 6) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return widths.with(last, Math.max(left(), 1));
}

/** The widest cell of each column. */
export const naturalWidths = (rows: readonly (readonly Line[])[], least: readonly number[]): number[] =>
  rows.reduce<number[]>(
    (widths, cells) => widths.map((each, index) => Math.max(each, widthOf(cells[index] ?? []))),
    [...least],
  );

export const gridRow = (tracks: readonly Track[], widths: readonly number[], cells: readonly Line[]): Line =>
  joined(
    widths.map((width, index) => width > 0 && fit(cells[index] ?? [], width, tracks[index]?.right ? "right" : "left")),
    gap(GUTTER),
  );
