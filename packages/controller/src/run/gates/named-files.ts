import { normalize } from "node:path/posix";
import { orNothing } from "@flywheel-factory/text";
import { parse } from "shell-quote";

/** Those of `paths` that a shell command names as a word of its own. */
export function namedBy(command: string, paths: ReadonlySet<string>): string[] {
  if (paths.size === 0) return [];
  // The parser refuses some expansions that bash takes.
  const words = orNothing(() => parse(command)) ?? [];
  const named = words.flatMap((word) => (typeof word === "string" ? normalize(word) : []));
  return [...new Set(named)].filter((word) => paths.has(word));
}
