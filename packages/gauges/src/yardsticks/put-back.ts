import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  graft,
  isLockfile,
  isPackageJson,
  LOCKED_KEYS,
  parseManifest,
  printManifest,
} from "@flywheel-factory/ecosystems";
import type { Finding } from "./finding.js";
import type { Write } from "./git/rewrite.js";
import { isFixture } from "./languages/common.js";
import { isUnder } from "./languages/languages.js";

/** The writes that put these paths' yardsticks back. A later write to a path replaces an earlier one. */
export function writesToPutBack(findings: readonly Finding[], paths: readonly string[]): Write[] {
  const wanted = new Set(paths);
  const chosen = findings.filter(({ edit }) => wanted.has(edit.path));
  const writes = chosen.map(({ edit, undo }) => undo ?? { at: edit, content: edit.before });
  const edits = findings.map(({ edit }) => edit);

  for (const lockfile of edits.filter(({ path }) => isLockfile(path))) {
    const isCovered = (path: string) => isUnder(posix.dirname(lockfile.path), path) && !isFixture(path);
    if (!chosen.some(({ edit, isLocked }) => isLocked && isCovered(edit.path))) continue;
    writes.push({ at: lockfile, content: lockfile.before });
    if (!lockfile.before) continue;
    // An install refuses a lockfile that disagrees with a manifest, so their dependencies go back with it.
    for (const at of edits.filter(({ path }) => isPackageJson(path) && isCovered(path))) {
      const text = writes.findLast((write) => write.at === at)?.content ?? at.now;
      if (typeof text !== "string") continue;
      const [was = {}, now] = [parseManifest(at.path, at.was), parseManifest(at.path, text)];
      const agreed = now && graft(was, now, LOCKED_KEYS);
      if (agreed && !isDeepStrictEqual(agreed, now)) writes.push({ at, content: printManifest(at.path, agreed, text) });
    }
  }
  return writes;
}
