import type { TestEdit } from "./lost-tests.js";
import type { Outline } from "./outline.js";

const casesOf = ({ blocks }: Outline) => blocks.filter(({ isCase }) => isCase);

/**
 * Whether a command picks by name, as `pytest -k` does, a case that was added to a file whose other cases are as they
 * were. Many runners fail when a name matches nothing, so on the base's file that command proves no weakening.
 */
export function picksNewCase({ path, was, now }: TestEdit, command: string): boolean {
  const [before, after] = [casesOf(was), casesOf(now)];
  const texts = new Set(after.map(({ node }) => node.text()));
  if (!before.every(({ node }) => texts.has(node.text()))) return false;
  const words = command.match(/[\p{L}\p{N}_]{4,}/gu) ?? [];
  const unknown = words.filter((word) => !was.words.includes(word) && !path.includes(word));
  return after.some(({ name }) => unknown.some((word) => name.includes(word)));
}
