import { stripVTControlCharacters } from "node:util";

/** It shows as nothing, and breaks a word for a forge's parsers. */
const JOINER = "\u2060";
const ACTIVE =
  /@(?=\w)|[#!](?=\d)|\bGH-(?=\d)|\/(?=(?:issues|pulls?|merge_requests)\/\d)|<(?=[a-z/!?])|\[(?=(?:skip|no|ci|actions) \w+\])/gi;

/** Text that mentions nobody, refers to no issue, opens no tag and skips no CI, even in a commit's message. */
const defused = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "")
    .replace(ACTIVE, `$&${JOINER}`);

/** The same as one line of at most `most` characters. */
export function inertLine(text: string, most: number): string {
  const letters = [...defused(text.replace(/\s+/g, " ")).trim()];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

/** The same as a code block, which nothing in it can close, of at most `most` bytes. */
export function inertBlock(text: string, most: number): string {
  const safe = Buffer.from(
    defused(text)
      .replace(/`(?=``)/g, `\`${JOINER}`)
      .trim(),
  );
  const room = Math.max(most - 32, 0);
  const shown =
    safe.length > room
      ? `${safe
          .subarray(0, room)
          .toString()
          .replace(/\uFFFD$/, "")}\n[cut short]`
      : safe;
  return `\`\`\`text\n${shown}\n\`\`\``;
}
