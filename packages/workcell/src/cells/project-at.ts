import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Project } from "@flywheel-factory/ecosystems";
import which from "which";
import type { Environment } from "../processes/process-tree.js";

export const isOnPath = (program: string, { PATH }: Environment): boolean =>
  which.sync(program, { path: PATH || "/dev/null", nothrow: true }) !== null;

/** A folder on disk, as an ecosystem reads it. `files` are its tracked ones. */
export function projectAt(dir: string, files: readonly string[], env: Environment): Project {
  const read = (path: string) =>
    readFile(join(dir, path)).then(
      (bytes) => legacyHookDecode(bytes, "utf-8"),
      () => "",
    );
  return {
    files,
    has: (path) => files.includes(path),
    read,
    parse: (path, parser) =>
      read(path)
        .then(parser)
        .catch(() => undefined),
    isOnPath: (program) => isOnPath(program, env),
  };
}
