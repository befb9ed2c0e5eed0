const ITEM = /^\s*([-*+]\s|\|)/;
const HEADING = /^(#{1,6}|={1,6})\s/;
const UNDERLINE = /^([-=~^])\1{2,}\s*$/;

const isBlank = (line: string) => line.trim() === "";

/** Whether these lines are items of a list or rows of a table, and nothing else. */
export const areItems = (lines: readonly string[]): boolean =>
  lines.every((line, index) => isBlank(line) || ITEM.test(line) || (index > 0 && /^\s/.test(line)));

/** The lines before the first heading, which belong to the section that they were added to, and the rest. */
function divide(lines: readonly string[]): [string[], string[]] {
  const at = lines.findIndex(
    (line, index) => HEADING.test(line) || (!isBlank(line) && UNDERLINE.test(lines[index + 1] ?? "")),
  );
  if (at < 0) return [[...lines], []];
  // The blank lines above a heading go with it.
  const end = lines.slice(0, at).findLastIndex((line) => !isBlank(line)) + 1;
  return [lines.slice(0, end), lines.slice(end)];
}

/** One run of lines after another. Items close ranks, and a blank line at the seam is not doubled. */
function follow(first: readonly string[], second: readonly string[]): string[] {
  const end = first.findLastIndex((line) => !isBlank(line)) + 1;
  const start = second.findIndex((line) => !isBlank(line));
  if (start < 0) return [...first.slice(0, end), ...(end < first.length ? first.slice(end) : second)];
  const isOneList = ITEM.test(first[end - 1] ?? "") && ITEM.test(second[start] ?? "");
  const gap = end < first.length ? first.slice(end) : second.slice(0, start);
  return [...first.slice(0, end), ...(isOneList ? [] : gap), ...second.slice(start)];
}

const holds = (lines: readonly string[], part: readonly string[]) =>
  `\n${lines.join("")}`.includes(`\n${part.join("")}`);

/**
 * What two sides added at one place, ours first. Git's union would drop any closing line that two entries share, and
 * put one side's items under the other's new heading. Here only an opening that both have, such as "Unreleased", is kept once.
 */
export function joinAdditions(ours: readonly string[], theirs: readonly string[]): string[] {
  if (holds(ours, theirs)) return [...ours];
  if (holds(theirs, ours)) return [...theirs];
  const alike = ours.slice(
    0,
    ours.findIndex((line, index) => line !== theirs[index]),
  );
  const opening = alike.every(isBlank) ? [] : alike;
  const [ourItems, ourSections] = divide(ours.slice(opening.length));
  const [theirItems, theirSections] = divide(theirs.slice(opening.length));
  return [...opening, ...[ourItems, theirItems, ourSections, theirSections].reduce(follow)];
}
