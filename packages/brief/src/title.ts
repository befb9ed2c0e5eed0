import { stripVTControlCharacters } from "node:util";
import type { Layout } from "./header/layout.js";
import { BULLET, CHECKS_HEADING, HEADING, isText, TASK_HEADING } from "./header/lines.js";
import { shorten } from "./quote.js";

/** What stands between `# TASK` and the title: punctuation, perhaps after the unit's id. */
const LEAD_IN = /^(?:[\w.#-]+\s?:(?=\s|$)|[\w.#-]+ [-–—] |[:–—-])/;

/** The brief's title: from its `# TASK` heading, else from above the header, else the first prose under the heading. */
export function titleOf({ above, body }: Layout): string | undefined {
  const lines = [...above, ...body].filter(isText).map((line) => line.text);
  const at = lines.findIndex((line) => TASK_HEADING.test(line));
  const candidates = [
    lines[at]?.replace(TASK_HEADING, "").trim().replace(LEAD_IN, ""),
    above.find((line) => isText(line) && !TASK_HEADING.test(line.text))?.text.replace(/^(?:task|title):/i, ""),
    at < 0 || CHECKS_HEADING.test(lines[at + 1] ?? "")
      ? undefined
      : lines.slice(at + 1).find((line) => !HEADING.test(line)),
  ];
  return candidates.map((candidate) => plain(candidate ?? "")).find(Boolean);
}

function plain(markdown: string): string {
  const text = stripVTControlCharacters(markdown)
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .replace(/^#+ ?| #+$/g, "")
    .replace(BULLET, "")
    // Backticks stay, since a title becomes a commit's subject and many projects write code there so.
    .replace(/(`[^`]+`)|\*\*([^*/]+)\*\*/g, "$1$2");
  return shorten(text.trim());
}
