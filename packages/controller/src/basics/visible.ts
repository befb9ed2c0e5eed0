import { stripVTControlCharacters } from "node:util";
import { oneLine } from "@flywheel-factory/text";

/** The text without what a reader would not see: escapes, controls, and characters of no width. Lines are kept. */
export const visible = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .replace(/[\p{Cf}\p{Cs}]/gu, "")
    .trim();

export const visibleLine = (text: string): string => oneLine(visible(text));
