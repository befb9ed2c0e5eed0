import { clip, filled, fit, gap, type Line, repeat, type Size, span, type Tone, widthOf } from "./line.js";

/** What a box has in it and on its border. */
export interface Boxed {
  readonly title: Line;
  readonly lines: readonly Line[];
  /** Under a rule, at the bottom. */
  readonly foot?: readonly Line[];
  /** On the bottom border, at the right. */
  readonly note?: Line;
  readonly tone?: Tone;
}

/** The lines inside the border are two columns narrower than `width`, and two fewer than `height`. */
export function box({ title, lines, foot = [], note = [], tone = "accent" }: Boxed, { width, height }: Size): Line[] {
  const inner = width - 2;
  const edge = (ends: string, label: Line, share: number): Line => {
    const text = label.length > 0 ? [gap(), ...clip(label, inner - 6), gap()] : [];
    const rest = inner - widthOf(text);
    const before = Math.min(Math.floor(rest * share), rest - 2);
    const [left = "", right = ""] = ends;
    return [span(left, tone), repeat("─", before, tone), ...text, repeat("─", rest - before, tone), span(right, tone)];
  };
  const side = span("│", tone);
  const row = (line: Line): Line => [side, ...fit(line, inner), side];
  const bottom = foot.length > 0 ? [edge("├┤", [], 0), ...foot.map(row)] : [];
  return [
    edge("╭╮", title, 0.5),
    ...filled(lines, height - 2 - bottom.length).map(row),
    ...bottom,
    edge("╰╯", note, 1),
  ];
}
