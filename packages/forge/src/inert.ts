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

const firstBytes = (text: string, most: number): string =>
  Buffer.byteLength(text) <= most
    ? text
    : Buffer.from(text)
        .subarray(0, Math.max(most, 0))
        .toString()
        .replace(/\uFFFD$/, "");

/** The same as a code block, which nothing in it can close, of at most `most` bytes. */
export function inertBlock(text: string, most: number): string {
  const safe = defused(text)
    .replace(/`(?=``)/g, `\`${JOINER}`)
    .trim();
  const start = firstBytes(safe, most - 32);
  const shown = start === safe ? safe : `${start}\n[cut short]`;
  return `\`\`\`text\n${shown}\n\`\`\``;
}

const CUT_SHORT = "> [cut short]";

/** The two spaces at its end keep the break of the line. */
const quotedLine = (line: string) => (line.trim() ? `> \`\` ${line} \`\`  ` : ">");

/**
 * The same for prose, which a code block would keep from wrapping on a narrow screen. It is a quotation whose every
 * line is a code span that nothing in it can close.
 */
export function inertQuote(text: string, most: number): string {
  const lines = defused(text)
    .replace(/`(?=`)/g, `\`${JOINER}`)
    .trim()
    .split("\n");
  const quoted: string[] = [];
  let room = most - CUT_SHORT.length;
  for (const line of lines) {
    const shown = firstBytes(line, room - quotedLine("x").length);
    room -= Buffer.byteLength(quotedLine(shown)) + 1;
    if (room >= 0) quoted.push(quotedLine(shown));
    if (shown !== line || room < 0) return [...quoted, CUT_SHORT].join("\n");
  }
  return quoted.join("\n").trimEnd();
}
