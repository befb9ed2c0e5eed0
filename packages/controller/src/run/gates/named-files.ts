import { normalize } from "node:path/posix";
import { parse } from "shell-quote";

/** Those of `paths` that a shell command names as a word of its own. */
export function namedBy(command: string, paths: ReadonlySet<string>): string[] {
  if (paths.size === 0) return [];
  try {
    const words = parse(command).flatMap((word) => (typeof word === "string" ? normalize(word) : []));
    return [...new Set(words)].filter((word) => paths.has(word));
  } catch {
    // The parser refuses some expansions that bash takes.
    return [];
  }
}
