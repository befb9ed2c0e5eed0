import { normalize } from "node:path/posix";
import { parse } from "shell-quote";

/** Those of `paths` that a shell command names as a word of its own. */
export function namedBy(command: string, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  try {
    const words = parse(command).flatMap((word) => (typeof word === "string" ? normalize(word) : []));
    return paths.filter((path) => words.includes(path));
  } catch {
    // The parser refuses some expansions that bash takes.
    return [];
  }
}
