import truncate from "cli-truncate";
import stringWidth from "string-width";
import { plain } from "../text.js";

/** What a piece of text means. A skin gives each its colour. */
export type Tone = "accent" | "key" | "running" | "good" | "waiting" | "bad" | "frozen" | "dim";

export interface Style {
  readonly tone?: Tone;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

/** Text that is safe to print, in one style. */
export interface Span extends Style {
  readonly text: string;
  readonly width: number;
}

export type Line = readonly Span[];

/** The room that something is drawn in. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Wider than any screen. Measuring text takes time, and an agent may print megabytes with no line break. */
const LONGEST_TEXT = 4000;

/** Printable ASCII, and the view's own signs. Most text is only that, and needs neither cleaning nor measuring. */
const NARROW = /^[ -~·…←-↓─-▏■▸●✓✗‹›]*$/;

/** Nothing else makes a span, so nothing reaches the screen with an escape sequence in it. */
export function span(raw: string, style?: Style | Tone): Span {
  const cut = raw.slice(0, LONGEST_TEXT);
  const isNarrow = NARROW.test(cut);
  const text = isNarrow ? cut : plain(cut);
  const { tone, bold, inverse }: Style = typeof style === "string" ? { tone: style } : (style ?? {});
  return { text, width: isNarrow ? text.length : stringWidth(text), tone, bold, inverse };
}

/** A character that is one column wide, `count` times. */
export function repeat(character: string, count: number, tone?: Tone): Span {
  const width = Math.max(count, 0);
  return { text: character.repeat(width), width, tone };
}

export const gap = (width = 1): Span => repeat(" ", width);

export const widthOf = (line: Line): number => line.reduce((sum, { width }) => sum + width, 0);

function shortened(piece: Span, width: number): Span {
  if (NARROW.test(piece.text)) return span(`${piece.text.slice(0, width - 1)}…`, piece);
  const to = (columns: number) => span(truncate(`${piece.text.slice(0, width * 8)}……`, columns), piece);
  // A cut through the middle of a wide character keeps the whole of it.
  for (let columns = width; ; columns--) {
    const cut = to(columns);
    if (cut.width <= width) return cut;
  }
}

/** The line, ended with an ellipsis if it is wider than `width`. */
export function clip(line: Line, width: number): Line {
  if (widthOf(line) <= width) return line;
  const kept: Span[] = [];
  let room = width;
  for (const piece of line) {
    if (room <= 0) break;
    const fits = piece.width < room;
    kept.push(fits ? piece : shortened(piece, room));
    room = fits ? room - piece.width : 0;
  }
  return kept;
}

/** The line at exactly `width`. */
export function fit(line: Line, width: number, align: "left" | "right" = "left"): Line {
  const clipped = clip(line, width);
  const rest = gap(width - widthOf(clipped));
  return align === "left" ? [...clipped, rest] : [rest, ...clipped];
}

/** The lines that have anything in them, with a separator between each two. */
export const joined = (parts: readonly (Line | false | undefined)[], separator: Span = span(" · ", "dim")): Line =>
  parts
    .filter((part) => !!part && part.length > 0)
    .flatMap((part, index) => [...(index ? [separator] : []), ...(part || [])]);

export const restyled = (line: Line, style: Style): Line => line.map((piece) => ({ ...piece, ...style }));

/** Blocks of lines side by side, each at its own width. */
export function beside(blocks: readonly { readonly lines: readonly Line[]; readonly width: number }[]): Line[] {
  const height = Math.max(0, ...blocks.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, row) => blocks.flatMap(({ lines, width }) => fit(lines[row] ?? [], width)));
}

/** Exactly `height` lines. */
export const filled = (lines: readonly Line[], height: number): Line[] =>
  Array.from({ length: Math.max(height, 0) }, (_, row) => lines[row] ?? []);
