import { oneLine } from "@flywheel-factory/text";
import type { Brief } from "./brief.js";
import { BriefError } from "./brief-error.js";
import { INVISIBLE } from "./header/lines.js";
import { parseBrief } from "./parse-brief.js";
import { quote } from "./quote.js";

/** The parts of a brief. Only the first five reach its header; `title` and each `quoted` may be anyone's text. */
export interface BriefParts {
  readonly owns: readonly string[];
  readonly needs: readonly string[];
  readonly gates: readonly string[];
  readonly kind?: string;
  readonly source?: string;
  readonly title: string;
  readonly quotes: readonly { readonly intro: string; readonly quoted: string }[];
  readonly checks: string;
}

function headerLine(key: string, value: string): string {
  if (!/[\r\n]/.test(value.trim())) return `${key}: ${value.trim()}`;
  throw new BriefError(`${key} ${quote(value)} runs over several lines`, "put it on one line, or in a script");
}

/** A code block, in which the parser sees no key and no heading, and which nothing in `text` can close. */
function fenced(text: string): string {
  const lines = text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");
  // The parser joins backticks that only an invisible character keeps apart.
  const runs = lines.replace(INVISIBLE, "").match(/`+/g) ?? [];
  const fence = "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);
  return `${fence}text\n${lines.replace(/^\n+/, "").trimEnd()}\n${fence}`;
}

/** Writes a brief around other people's text, none of which can become a header line. */
export function composeBrief({ owns, needs, gates, kind, source, title, quotes, checks }: BriefParts): Brief {
  const header = [
    headerLine("owns", owns.join(", ") || "none"),
    headerLine("needs", needs.join(", ") || "none"),
    ...gates.map((gate) => headerLine("gate", gate)),
    ...(kind ? [headerLine("kind", kind)] : []),
    ...(source ? [headerLine("source", source)] : []),
  ];
  const body = quotes.flatMap(({ intro, quoted }) => (quoted.trim() ? [oneLine(intro), fenced(quoted)] : []));
  const parts = [header.join("\n"), `# TASK: ${oneLine(title)}`, ...body, `## Checks\n${checks}`];
  return parseBrief(`${parts.join("\n\n")}\n`);
}
