import { type Repository, readObject } from "@flywheel-factory/workcell";
import { diffTrees, type Entry, toEntry } from "@flywheel-factory/workcell/internal";

/** One path that the work changed. A rename is two: the deletion names where the file went. */
export interface Edit {
  readonly path: string;
  /** The path's bytes, one character each, since a name need not be UTF-8. */
  readonly bytes: string;
  readonly before?: Entry;
  readonly after?: Entry;
  readonly movedTo?: string;
}

/** An edit with its two texts. A side that is missing or is no regular file has none. */
export interface ReadEdit extends Edit {
  readonly was?: string;
  readonly now?: string;
}

export const bytesOf = (path: string): string => Buffer.from(path).toString("latin1");
const decode = (bytes: string) => Buffer.from(bytes, "latin1").toString();
const named = (bytes: string) => ({ path: decode(bytes), bytes });
const isFile = (entry: Entry | undefined): entry is Entry => entry?.mode.startsWith("100") === true;

/** What differs between two commits. */
export async function listEdits(repo: Repository, base: string, commit: string): Promise<Edit[]> {
  // The plain diff is known already, and says it all unless a file may have moved or a name is not UTF-8.
  const changes = await diffTrees(repo, base, commit);
  if (changes.every(({ path, after }) => after && !path.includes("\uFFFD"))) {
    return changes.map((change) => ({ ...change, bytes: bytesOf(change.path) }));
  }
  const args = ["diff-tree", "-r", "-z", "-M", "--ignore-submodules=none", "--end-of-options", base, commit, "--"];
  const output = await repo.git(args, { encoding: "latin1" });
  const records = output.matchAll(/:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]+)|\w)\0([^\0]+)\0/g);
  return Array.from(records).flatMap(([, oldMode, newMode, oldId, newId, from, to = ""]): Edit[] => {
    const [before, after] = [toEntry(oldMode, oldId), toEntry(newMode, newId)];
    if (from === undefined) return [{ ...named(to), before, after }];
    return [
      { ...named(from), before, movedTo: decode(to) },
      { ...named(to), after },
    ];
  });
}

/** Adds their texts to the edits that `wanted` picks. */
export async function readEdits(
  repo: Repository,
  edits: readonly Edit[],
  wanted: (edit: Edit) => boolean,
): Promise<ReadEdit[]> {
  const texts = new Map<string, string>();
  for (const { id } of edits.filter(wanted).flatMap(({ before, after }) => [before, after].filter(isFile)))
    texts.set(id, (await readObject(repo, id))?.content?.toString().replace(/^\uFEFF/, "") ?? "");
  const text = (entry?: Entry) => (isFile(entry) ? texts.get(entry.id) : undefined);
  return edits.map((edit) => ({ ...edit, was: text(edit.before), now: text(edit.after) }));
}
