import { writeFileSync } from "node:fs";
import { parse } from "node:path/posix";
import { type Repository, readObject } from "@flywheel-factory/workcell";
import { diffTrees, withScratchIndex } from "@flywheel-factory/workcell/internal";
import { areItems, joinAdditions } from "./join-additions.js";

const LIST_NAME = /^(change-?log|changes|history|news|release[-_]?notes|releases|authors|contributors|thanks)$/i;
/** A list with no extension has a capital, as NEWS and ChangeLog do. `bin/news` is a script. */
const isAllList = (path: string): boolean => {
  const { name, ext } = parse(path);
  if (LIST_NAME.test(name)) return ext === "" ? /^[A-Z]/.test(name) : ext === ".txt" || PROSE.test(ext);
  return ext === "" && /^\.([a-z]+ignore|mailmap)$/.test(name);
};
/** Prose, which may have lists in it. */
const PROSE = /\.(mdx?|markdown|rst|adoc)$/i;

/** Longer than any marker or underline that the text itself has. */
const MARKER_SIZE = 201;
const marker = (sign: string) => `^[${sign}]{${MARKER_SIZE}}[^\\n]*\\n`;
const HUNK = new RegExp(`${marker("<")}(.*?)${marker("|")}(.*?)${marker("=")}(.*?)${marker(">")}`, "gms");

/** Three trees, git's merge of them, and the paths in which that has conflicts. */
interface Merge {
  readonly base: string;
  readonly ours: string;
  readonly theirs: string;
  readonly tree: string;
  readonly conflicts: readonly string[];
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n/g) ?? [];

/** A file's bytes, one to a character. A last line gets its line end, or adding after it would count as changing it. */
async function textOf(repo: Repository, id: string | undefined): Promise<string> {
  const text = (id && (await readObject(repo, id))?.content?.toString("latin1")) ?? "";
  return text === "" || text.endsWith("\n") ? text : text + (text.includes("\r\n") ? "\r\n" : "\n");
}

/** The merge of our, the base's and their text. Undefined unless both sides only added lines wherever they conflict. */
async function mergeText(repo: Repository, scratch: string, texts: readonly string[], isList: boolean) {
  const files = texts.map((text, index) => {
    writeFileSync(`${scratch}.${index}`, text, "latin1");
    return `${scratch}.${index}`;
  });
  const args = ["merge-file", "--stdout", "--diff3", `--marker-size=${MARKER_SIZE}`, ...files];
  const { code, stdout } = await repo.tryGit(args, { encoding: "latin1" });
  // Up to 127, the status is the number of conflicts. Beyond it is an error, as for a file that is not text.
  if (code > 127) return undefined;
  let isSettled = true;
  const merged = stdout.replace(HUNK, (_, ourText: string, before: string, theirText: string) => {
    const [ours, theirs] = [linesOf(ourText), linesOf(theirText)];
    isSettled &&= before === "" && (isList || (areItems(ours) && areItems(theirs)));
    return joinAdditions(ours, theirs).join("");
  });
  return isSettled ? merged : undefined;
}

/** Settles the conflicts that are only lines which both sides added at one place in a list. Never those in code. */
export async function mergeLists(repo: Repository, merge: Merge): Promise<{ tree: string; conflicts: string[] }> {
  const left = new Set(merge.conflicts);
  const lists = merge.conflicts.filter((path) => isAllList(path) || PROSE.test(path));
  if (lists.length === 0) return { tree: merge.tree, conflicts: [...left] };
  const sides = await Promise.all([merge.ours, merge.theirs].map((side) => diffTrees(repo, merge.base, side)));
  return withScratchIndex(repo, async ({ git }, scratch) => {
    await git(["read-tree", merge.tree]);
    for (const path of lists) {
      const [ours, theirs] = sides.map((changes) => changes.find((change) => change.path === path));
      const mode = ours?.after?.mode;
      if (!mode?.startsWith("100") || mode !== theirs?.after?.mode) continue;
      const texts = await Promise.all(
        [ours?.after, ours?.before, theirs.after].map((entry) => textOf(repo, entry?.id)),
      );
      const merged = await mergeText(repo, scratch, texts, isAllList(path));
      if (merged === undefined) continue;
      const blob = await git(["hash-object", "-w", "--stdin"], { input: Buffer.from(merged, "latin1") });
      await git(["update-index", "--add", "--cacheinfo", mode, blob, path]);
      left.delete(path);
    }
    return { tree: await git(["write-tree"]), conflicts: [...left] };
  });
}
