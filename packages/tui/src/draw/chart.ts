import { gap, type Line, repeat, type Size, span, type Tone } from "./line.js";

const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** One character for each value. Nothing at all is a dot, so that it differs from very little. */
export function sparkline(values: readonly number[], tone: Tone): Line {
  const most = Math.max(...values);
  return values.map((value) =>
    value > 0 ? span(EIGHTHS.charAt(Math.ceil((value / most) * 8)), tone) : span("·", "dim"),
  );
}

/** A share of `width`, filled from the left. */
export function meter(share: number, width: number, tone: Tone): Line {
  const full = share > 0 ? Math.min(Math.max(Math.round(share * width), 1), width) : 0;
  return [repeat("■", full, tone), repeat("·", width - full, "dim")];
}

/** At most `count` values. Where neighbours must share a place, the larger shows. */
function squeezed(values: readonly number[], count: number): readonly number[] {
  if (values.length <= count) return values;
  const start = (index: number) => Math.floor((index * values.length) / count);
  return Array.from({ length: count }, (_, index) => Math.max(...values.slice(start(index), start(index + 1))));
}

/** How much of `width` a chart of `count` bars fills, since each gets the same room. */
export const barsWidth = (count: number, width: number): number =>
  count === 0 || count > width ? width : width - (width % count);

/** Upright bars, the tallest as tall as the room. */
export function bars(all: readonly number[], { width, height }: Size, tone: Tone): Line[] {
  const values = squeezed(all, Math.max(width, 1));
  const most = Math.max(...values, 0) || 1;
  const room = Math.floor(width / values.length);
  const thickness = room > 2 ? room - 1 : room;
  return Array.from({ length: Math.max(height, 0) }, (_, row) =>
    values.flatMap((value) => {
      if (value <= 0 && row === height - 1) return [span("·", "dim"), gap(room - 1)];
      const eighths = Math.ceil((value / most) * height * 8) - (height - 1 - row) * 8;
      return [repeat(EIGHTHS.charAt(Math.min(Math.max(eighths, 0), 8)), thickness, tone), gap(room - thickness)];
    }),
  );
}
