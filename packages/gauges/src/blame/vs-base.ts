import { stripVTControlCharacters } from "node:util";
import { failMatcher } from "@flywheel-factory/brief/internal";
import { lines } from "../excerpt.js";
import type { Reading } from "../gate.js";
import { couldNotStart } from "./missing-command.js";

const TIMING = /\s[([]?\d+(?:\.\d+)? ?m?s[)\]]?$/;

/** The lines that match, without what differs between any two runs: colours, the cell's path and a closing time. */
async function failingLines({ logPath, dir }: Reading, failMatch: string | undefined): Promise<Set<string>> {
  const found = new Set<string>();
  if (failMatch === undefined) return found;
  const matches = failMatcher(failMatch);
  for await (const raw of lines(logPath)) {
    const line = stripVTControlCharacters(raw).trimEnd();
    if (matches(line)) found.add(line.replaceAll(dir, ".").replace(TIMING, "").trim());
  }
  return found;
}

/** Passes a `vs-base` gate that failed only as the base does. */
export async function compare(reading: Reading, onBase: Reading, base: string): Promise<Reading> {
  const failMatch = reading.vsBase?.failMatch;
  const [own, known] = await Promise.all([failingLines(reading, failMatch), failingLines(onBase, failMatch)]);
  const added = [...own].filter((line) => !known.has(line));
  const comparison = {
    base,
    baseRc: onBase.rc,
    baseLogPath: onBase.logPath,
    failing: own.size,
    baseFailing: known.size,
    added,
  };
  // A run that never started or never ended has measured nothing.
  const bothFail = onBase.result === "fail" && !onBase.timedOut && ![reading, onBase].some(couldNotStart);
  // With no line that matches, it failed in some way that the pattern does not see.
  // A new failure may also be in the part of a long log that was left out.
  const alike = failMatch === undefined || (own.size > 0 && added.length === 0 && !reading.leftOut);
  return { ...reading, comparison, ...(bothFail && alike && { result: "pass", cause: "base" }) };
}
