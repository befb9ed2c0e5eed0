import { stripVTControlCharacters } from "node:util";
import type { Spend, Tokens } from "@flywheel-factory/ledger";
import { plural as bundledPlural } from "@flywheel-factory/text";

/** A title, a link or another string for the terminal itself. Node's pattern ends one at its first space. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const CONTROL_STRING = /\u001b[\]PX^_][^\u0007\u001b\n]*(\u0007|\u001b\\)/g;

/** One line that a terminal will only print: no escape sequence, line break or change of writing direction. */
export const plain = (text: string): string =>
  stripVTControlCharacters(text.replace(CONTROL_STRING, ""))
    .replace(/[\t\r\n\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");

/** JSON with every character that a terminal might obey written as an escape, which changes no value. */
export const safeJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

// A re-export would make the published types import a package that is only bundled.
/** A count and its noun, such as `2 units`. */
export function plural(count: number, noun: string): string {
  return bundledPlural(count, noun);
}

/** The start of a git object's name. */
export const short = (object: string): string => object.slice(0, 12);

export const dollars = (cost: number): string => `$${cost.toFixed(cost < 1 ? 4 : 2)}`;

/** A cost. One that no agent reported is unknown, never $0. */
export function showSpend({ cost, unpriced }: Spend): string {
  if (unpriced === 0) return dollars(cost);
  const runs = `${plural(unpriced, "run")} reported none`;
  return cost === 0 ? `unknown (${runs})` : `at least ${dollars(cost)} (${runs})`;
}

export function showTokens({ input, output, reasoning }: Tokens): string {
  const total = input + output + reasoning;
  return total < 1000 ? String(total) : `${Math.round(total / 1000)}k`;
}
