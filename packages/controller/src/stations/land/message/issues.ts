const ISSUE = String.raw`(?:(?:[\w.-]+/[\w.-]+)?#\d+|GH-\d+|https?://\S+?/(?:issues|pull|merge_requests)/\d+)`;
/** GitHub's words, and those that GitLab adds. */
const CLOSES = "clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?";
const listOf = (item: string) => `${item}(?:(?:,? and |, ?| )${item})*`;

/** A tracker's key, such as `SHOP-12`, counts in a brief too. */
const NAMED = String.raw`(?:${ISSUE}|[A-Z]{2}[A-Z\d]*-\d+)\b`;
const REFERENCE = new RegExp(
  String.raw`(?<=^\s*(?:[-*] +)?|\. +|\()(${CLOSES}|refs?|references|part of|related to|see also):? +(${listOf(NAMED)})`,
  "gim",
);

/**
 * A line such as `Closes #12` for each issue that a sentence of the brief begins by naming so. What the brief quotes
 * is someone else's text, and counts for nothing.
 */
export function referencesIn(brief: string): string[] {
  const own = brief.replace(/^ *(`{3,}|~{3,}).*?(?:^ *\1|$(?!.))|^ *>[^\n]*/gms, "");
  const lines = [...own.matchAll(REFERENCE)].flatMap(([, verb = "", issues = ""]) =>
    // Not ignoring case here keeps `fix utf-8` out.
    (issues.match(new RegExp(NAMED, "g")) ?? []).map((issue) => `${verb[0]?.toUpperCase()}${verb.slice(1)} ${issue}`),
  );
  return [...new Set(lines)];
}

const CLOSING = new RegExp(String.raw`\b(${CLOSES})(:?\s*(?:issues?\s+)?)(${listOf(ISSUE)})`, "gi");

/** The text with brackets between each closing word and its issue, so that no forge acts on it. */
export const closingNothing = (text: string): string => text.replace(CLOSING, "$1$2($3)");

/** Those lines of commit messages that `referencesIn` would have written. */
export function referenceLines(messages: string): string[] {
  const lines = messages.split("\n");
  return referencesIn(messages).filter((reference) => lines.includes(reference));
}
