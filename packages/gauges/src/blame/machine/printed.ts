import { stripVTControlCharacters } from "node:util";
import { lines } from "../../excerpt.js";
import type { Reading } from "../../gate.js";

/** A gate that prints more has got well into its work. */
const MOST_LINES = 20_000;

/** The last lines that a gate printed, without colours or blank ones. */
export async function printed({ logPath }: Pick<Reading, "logPath">): Promise<string[]> {
  const kept: string[] = [];
  for await (const raw of lines(logPath)) {
    const line = stripVTControlCharacters(raw).trim();
    if (line) kept.push(line);
    if (kept.length === 2 * MOST_LINES) kept.splice(0, MOST_LINES);
  }
  return kept;
}

/** A gate's output without what differs between any two runs: the cell, temporary names, times and other numbers. */
export const steady = (output: readonly string[], { dir }: Pick<Reading, "dir">): string =>
  output
    .join("\n")
    .replaceAll(dir, ".")
    .replace(/\/(tmp|var\/folders)\/\S+|\b[\da-f]{7,}\b|\d[\d.]*/g, "0");

/** The words of a command or a message that could be paths, without their quotes and closing marks. */
export const wordsOf = (text: string): string[] =>
  [/(?<=['‘`"])[^'’`"\n]+(?=['’`"])/g, /[^\s'‘’`"=;&|()<>,[\]]+/g]
    .flatMap((pattern) => text.match(pattern) ?? [])
    .map((word) => word.replace(/^file:\/\/|(:\d+)*[.:]*$/g, ""))
    .filter((word) => word !== "" && word.length < 256 && !word.includes("\0"));
