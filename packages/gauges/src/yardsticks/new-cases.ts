import type { TestEdit } from "./lost-tests.js";

/**
 * Whether a command picks by name, as `pytest -k` does, a case that was added to a file whose other cases are as they
 * were. Many runners fail when a name matches nothing, so on the base's file that command proves no weakening.
 */
export function picksNewCase({ path, was, now }: TestEdit, command: string): boolean {
  const texts = new Set(now.cases.map(({ node }) => node.text()));
  if (!was.cases.every(({ node }) => texts.has(node.text()))) return false;
  const words = command.match(/[\p{L}\p{N}_]{4,}/gu) ?? [];
  const unknown = words.filter((word) => !was.words.includes(word) && !path.includes(word));
  return now.cases.some(({ name }) => unknown.some((word) => name.includes(word)));
}
