import { type Line, repeat, type Size, span, type Tone } from "./line.js";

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

/** Upright bars that share the width evenly, the tallest as tall as the room. */
export function bars(values: readonly number[], { width, height }: Size, tone: Tone): Line[] {
  const most = Math.max(...values) || 1;
  const start = (index: number) => Math.floor((index * width) / values.length);
  const thickness = Math.max(Math.floor(width / values.length) - 1, 1);
  return Array.from({ length: Math.max(height, 0) }, (_, row) =>
    values.flatMap((value, index) => {
      const room = start(index + 1) - start(index);
      const eighths = Math.ceil((value / most) * height * 8) - (height - 1 - row) * 8;
      const isFloor = value <= 0 && row === height - 1;
      const mark = isFloor ? "·" : EIGHTHS.charAt(Math.min(Math.max(eighths, 0), 8));
      return [repeat(mark, Math.min(thickness, room), isFloor ? "dim" : tone), repeat(" ", room - thickness)];
    }),
  );
}
