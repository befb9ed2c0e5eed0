import { commitTree, joinNul, type Repository } from "@flywheel-factory/workcell";
import { type Entry, withScratchIndex } from "@flywheel-factory/workcell/internal";
import type { Edit } from "./edits.js";

/** What to put at an edit's path: an entry that git has, new text, or nothing. */
export interface Write {
  readonly at: Edit;
  readonly content: Entry | string | undefined;
}

/** A child of `parent` with these writes. No ref names it. */
export async function rewrite(
  repo: Repository,
  parent: string,
  writes: readonly Write[],
  message: string,
): Promise<string> {
  const lines: string[] = [];
  for (const { at, content } of writes) {
    const known = at.before ?? at.after;
    const entry =
      typeof content === "string"
        ? { mode: known?.mode, id: await repo.git(["hash-object", "-w", "--stdin"], { input: content }) }
        : (content ?? { mode: "0", id: known?.id });
    lines.push(`${entry.mode} ${entry.id}\t${at.bytes}`);
  }
  const tree = await withScratchIndex(repo, async ({ git }) => {
    await git(["read-tree", "--end-of-options", parent]);
    await git(["update-index", "-z", "--index-info"], { input: Buffer.from(joinNul(lines), "latin1") });
    return git(["write-tree"]);
  });
  return commitTree(repo, { tree, parent, message });
}
