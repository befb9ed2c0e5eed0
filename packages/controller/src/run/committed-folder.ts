import { basename, dirname, join } from "node:path/posix";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Folder } from "@flywheel-factory/ecosystems";
import { type Repository, readObject } from "@flywheel-factory/workcell";
import { onceEach } from "../basics/once-each.js";

/** Gives a way to read any folder of a commit, the root by default. It starts no process, and asks git for each object once. */
export function foldersOf(repo: Repository, commit: string): (folder?: string) => Folder {
  const contentOf = onceEach(async (path: string) => {
    const name = path === "." ? `${commit}^{tree}` : `${commit}:${path}`;
    return path.includes("\n") ? undefined : (await readObject(repo, name))?.content;
  });
  // In a tree's bytes, each name stands between a space and a NUL.
  const has = async (path: string): Promise<boolean> =>
    path === "." ||
    ((await has(dirname(path))) && !!(await contentOf(dirname(path)))?.includes(` ${basename(path)}\0`));

  return (folder = ".") => ({
    has: (path) => has(join(folder, path)),
    async read(path) {
      const content = (await has(join(folder, path))) && (await contentOf(join(folder, path)));
      return content ? legacyHookDecode(content, "utf-8") : "";
    },
  });
}
