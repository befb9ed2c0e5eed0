import ansis from "ansis";
import type { Line, Span, Tone } from "./line.js";

/** The background that the colours are chosen for, or no colours. */
export type Skin = "dark" | "light" | "none";

type Palette = Readonly<Record<Tone, (text: string) => string>>;

/** The terminal's own colours, which its theme has matched to its background. */
const DARK: Palette = {
  accent: ansis.blueBright,
  key: ansis.magentaBright,
  running: ansis.cyan,
  good: ansis.green,
  waiting: ansis.yellow,
  bad: ansis.redBright,
  frozen: ansis.magenta,
  dim: ansis.dim,
};

/** Many light themes keep a yellow and a cyan that cannot be read on white. */
const LIGHT: Palette = {
  accent: ansis.fg(25),
  key: ansis.fg(90),
  running: ansis.fg(24),
  good: ansis.fg(22),
  waiting: ansis.fg(94),
  bad: ansis.fg(160),
  frozen: ansis.fg(127),
  dim: ansis.fg(242),
};

function paintSpan({ text, tone, bold, inverse }: Span, palette: Palette): string {
  const toned = tone ? palette[tone](text) : text;
  const weighted = bold ? ansis.bold(toned) : toned;
  return inverse ? ansis.inverse(weighted) : weighted;
}

/** A line as a terminal takes it. `NO_COLOR` and `FORCE_COLOR` are obeyed. */
export function paint(line: Line, skin: Skin): string {
  const palette = skin === "light" ? LIGHT : DARK;
  const pieces = line.filter(({ text }) => text);
  return pieces
    .map((piece) => (skin === "none" ? piece.text : paintSpan(piece, palette)))
    .join("")
    .trimEnd();
}
