import { WorkcellError } from "../error.js";
import { readObject } from "./objects.js";
import { remembering } from "./remember.js";
import type { Repository } from "./repository.js";

const FOLDER = "40000";
const TYPES: Readonly<Record<string, string>> = { [FOLDER]: "tree", 160000: "commit" };

/** A tree's entries as `MODE ID`, by name. Names need not be UTF-8, so each character stands for one byte. */
type Entries = ReadonlyMap<string, string>;

/** In a stack, one merge's result is a side of the next, and many share a base. */
const remember = remembering<Entries>(16);

async function readEntries(repo: Repository, tree: string): Promise<Entries> {
  const unreadable = () => new WorkcellError("git", `git cannot read the tree ${tree}`, "look for damage: git fsck");
  const bytes = (await readObject(repo, tree))?.content;
  if (!bytes) throw unreadable();
  const entries = new Map<string, string>();
  for (let at = 0; at < bytes.length; ) {
    const space = bytes.indexOf(0x20, at);
    const nul = bytes.indexOf(0, space);
    if (space === -1 || nul === -1) throw unreadable();
    const mode = Number(bytes.toString("latin1", at, space));
    at = nul + 1 + tree.length / 2;
    entries.set(bytes.toString("latin1", space + 1, nul), `${mode} ${bytes.toString("hex", nul + 1, at)}`);
  }
  return entries;
}

async function writeEntries(repo: Repository, entries: Entries): Promise<string> {
  const lines = Array.from(entries, ([name, entry]) => {
    const [mode = "", id] = entry.split(" ");
    return `${mode} ${TYPES[mode] ?? "blob"} ${id}\t${name}\0`;
  });
  const { line: tree } = await repo.standby.trees((ask) => ask(Buffer.from(`${lines.join("")}\0`, "latin1")));
  void remember(repo, [tree], async () => entries);
  return tree;
}

const folderOf = (entry: string | undefined) =>
  entry?.startsWith(`${FOLDER} `) ? entry.slice(FOLDER.length + 1) : undefined;

/**
 * The merge of two trees that changed different paths since `base`, made without starting a process. Undefined for
 * all else, which is git's to judge. That covers each rename that could matter: it takes away a file or a folder that
 * the other side has changed, or empties one.
 */
export async function mergeDisjoint(
  repo: Repository,
  base: string | undefined,
  ours: string,
  theirs: string,
): Promise<string | undefined> {
  const read = (tree: string) => remember(repo, [tree], () => readEntries(repo, tree));
  const before: Entries = base ? await read(base) : new Map();
  const [merged, other] = [new Map(await read(ours)), await read(theirs)];
  for (const name of new Set([...before.keys(), ...other.keys()])) {
    const [was, our, their] = [before.get(name), merged.get(name), other.get(name)];
    if (their === was) continue;
    const entry = our === was ? their : await mergeFolders(repo, was, our, their);
    if (entry) merged.set(name, entry);
    else if (our === was) merged.delete(name);
    else return undefined;
  }
  return merged.size > 0 ? writeEntries(repo, merged) : undefined;
}

async function mergeFolders(repo: Repository, ...entries: (string | undefined)[]): Promise<string | undefined> {
  const [base, ours, theirs] = entries.map(folderOf);
  if (!ours || !theirs || (entries[0] && !base)) return undefined;
  const tree = await mergeDisjoint(repo, base, ours, theirs);
  return tree && `${FOLDER} ${tree}`;
}
