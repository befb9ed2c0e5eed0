import wrapAnsi from "wrap-ansi";
import { gap, type Line, type Style, span, type Tone, widthOf } from "./line.js";

/** One line of text before it is wrapped. What wraps hangs under the end of `lead`. */
export interface Paragraph {
  readonly lead?: Line;
  /** What stands there instead of a gap. It is as wide as `lead`. */
  readonly hang?: Line;
  readonly text: string;
  readonly style?: Style | Tone;
}

export const BLANK: Paragraph = { text: "" };

export const heading = (text: string): Paragraph => ({ text, style: { tone: "accent", bold: true } });

/** Text that has lines and tabs of its own. */
export const paragraphs = (text: string, style?: Paragraph["style"], lead?: Line): Paragraph[] =>
  text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => ({ lead, hang: lead, text: line.replaceAll("\t", "    "), style }));

/** A labelled value, or nothing if there is no value. */
export function field(label: string, text: string | false | undefined, style?: Paragraph["style"]): Paragraph[] {
  const lead = (name: string) => [span(`${name.padEnd(10)} `, "dim")];
  return text ? paragraphs(text, style).map((each, index) => ({ ...each, lead: lead(index ? "" : label) })) : [];
}

export const unwrapped = ({ lead = [], text, style }: Paragraph): Line => [...lead, span(text, style)];

export function wrapped({ lead = [], hang, text, style }: Paragraph, width: number): Line[] {
  const whole = span(text, style);
  const indent = widthOf(lead);
  const room = Math.max(width - indent, 8);
  if (whole.width <= room) return [[...lead, whole]];
  const [margin = ""] = /^ {0,8}/.exec(whole.text) ?? [];
  return wrapAnsi(whole.text, Math.max(room - margin.length, 4), { hard: true })
    .split("\n")
    .map((part, index) => [...(index ? (hang ?? [gap(indent)]) : lead), span(margin + part, style)]);
}
