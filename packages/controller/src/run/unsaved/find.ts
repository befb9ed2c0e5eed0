import { lstatSync } from "node:fs";
import { join } from "node:path";
import { ownership } from "@flywheel-factory/brief";
import { isPattern, normaliseEntry } from "@flywheel-factory/brief/internal";
import type { Unsaved } from "@flywheel-factory/ledger";
import { orNothing } from "@flywheel-factory/text";
import { joinNul, type Recipe, type Repository, readObject, splitNul } from "@flywheel-factory/workcell";
import { type Missed, missedFiles, statOf } from "@flywheel-factory/workcell/internal";
import { hasToolsName, isGenerated, isLeftByTools } from "./build-output.js";

export type UnsavedFile = Unsaved["files"][number];

/** The files that a checkout had before a worker came, each with a stamp that an edit changes. */
export type Givens = ReadonlyMap<string, string>;

/** A checkout, its snapshot, and what its unit owns. */
export interface Search {
  readonly dir: string;
  readonly commit: string;
  readonly refused?: readonly string[];
  readonly owns: readonly string[];
  readonly recipe?: Recipe;
  /** Absent if nobody looked before the work began. */
  readonly givens?: Givens;
}

export function stampOf(dir: string, path: string): string {
  const stats = statOf(join(dir, path));
  return stats ? `${stats.size} ${stats.mtimeMs}` : "deleted";
}

export const isWithin = (path: string, root: string) => root === "" || path === root || path.startsWith(`${root}/`);

/** An entry's path, up to the first name that is a pattern. */
function rootOf(entry: string): string {
  const names = entry.split("/").filter(Boolean);
  const pattern = names.findIndex(isPattern);
  return (pattern < 0 ? names : names.slice(0, pattern)).join("/");
}

const entriesOf = ({ owns }: Search) => owns.map(normaliseEntry).filter((entry) => !entry.startsWith("!"));

/** False also where a folder on the way cannot be read. */
const isAbsent = (path: string): boolean => orNothing(() => !lstatSync(path, { throwIfNoEntry: false })) ?? false;

/**
 * Whether the entry names one file that the snapshot has, or one that is not there and cannot have been deleted from a
 * submodule. Most do, and it takes no process to tell.
 */
async function isSettled(repo: Repository, { dir, commit }: Search, entry: string): Promise<boolean> {
  if (isPattern(entry) || /\p{Cc}/u.test(entry)) return false;
  const stats = statOf(join(dir, entry));
  if (!stats) return isAbsent(join(dir, entry)) && !statOf(join(dir, ".gitmodules"));
  return !stats.isDirectory() && (await readObject(repo, `${commit}:${entry}`, 0)) !== undefined;
}

/** The owned files that the snapshot lacks, but for those in the places where tools leave things. */
async function lacking(repo: Repository, search: Search): Promise<Missed[]> {
  const { dir, commit, refused = [] } = search;
  const entries = entriesOf(search);
  const settled = await Promise.all(entries.map((entry) => isSettled(repo, search, entry)));
  if (refused.length === 0 && settled.every(Boolean)) return [];

  const owns = ownership(search.owns);
  // Brackets may be part of a name, as in `app/[id]/page.ts`.
  const roots = entries
    .flatMap((entry) => [rootOf(entry), entry.replace(/\/$/, "")])
    .sort((a, b) => b.length - a.length);
  const wants = ({ path, why }: Missed, known: string) => {
    if (roots.some((root) => `${root}/`.startsWith(path.endsWith("/") ? path : `${path}/`))) return true;
    const root = roots.find((each) => isWithin(path, each));
    if (root === undefined) return false;
    return why === "refused" || !isLeftByTools(dir, path, Math.max(root.length, known.length));
  };
  const found = await missedFiles(repo, { dir, commit, wants });
  // Git lists nothing that is named `.git`, nor what lies under that.
  const hidden = entries.filter((entry) => /\/\.git(\/|$)/.test(entry) && statOf(join(dir, entry)));
  const all = [...found, ...[...refused, ...hidden].map((path): Missed => ({ path, why: "refused" }))];
  const isOwned = (path: string) =>
    owns(path) || (path.endsWith("/") && entries.some((entry) => entry.startsWith(path)));
  const byPath = new Map(all.filter(({ path }) => isOwned(path)).map((each) => [each.path, each]));
  return [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Stamps what `findUnsaved` could find in the checkout now, so that it is not taken for a worker's. */
export async function stampGivens(repo: Repository, search: Search): Promise<Map<string, string>> {
  const missed = await lacking(repo, search);
  return new Map(missed.map(({ path }) => [path, stampOf(search.dir, path)]));
}

/** The owned folders that git ignores as a whole. Whoever owns such a folder means what is in it. */
async function ignoredRoots(repo: Repository, search: Search): Promise<string[]> {
  const { dir } = search;
  const input = joinNul(entriesOf(search).flatMap((entry) => (rootOf(entry) ? `./${rootOf(entry)}` : [])));
  const env = { GIT_DIR: repo.commonDir, GIT_WORK_TREE: dir, GIT_LITERAL_PATHSPECS: "0" };
  const { stdout } = await repo.tryGit(["check-ignore", "--no-index", "-z", "--stdin"], { cwd: dir, env, input });
  return splitNul(stdout).map((path) => path.slice("./".length));
}

/** The work in a checkout that its snapshot lacks: owned files that are neither build output nor there from the start. */
export async function findUnsaved(repo: Repository, search: Search): Promise<UnsavedFile[]> {
  const { dir, givens, recipe } = search;
  const touched = (await lacking(repo, search)).filter(({ path }) => givens?.get(path) !== stampOf(dir, path));
  if (touched.length === 0) return [];

  const named = new Set(entriesOf(search));
  const namedFolders = await ignoredRoots(repo, search);
  const carried = (recipe?.state ?? []).filter(({ way }) => way !== "install");
  const isOfNamedType = ownership([...named].filter((entry) => /\*\.[^*/]+$/.test(entry)));
  const looksMade = (path: string) => (hasToolsName(dir, path) && !isOfNamedType(path)) || isGenerated(dir, path);
  // What the owner has too, and has never committed, is not meant to be.
  const isOwnersToo = (path: string) => (dir !== repo.root || !givens) && statOf(join(repo.root, path));
  return touched.flatMap(({ path, why }): UnsavedFile | [] => {
    if (carried.some((state) => isWithin(path, state.path.replace(/\/$/, ""))))
      return named.has(path) && givens ? { path, why: "carried" } : [];
    const isMeant = why !== "ignored" || named.has(path) || namedFolders.some((root) => isWithin(path, root));
    return isMeant || !(givens?.has(path) || isOwnersToo(path) || looksMade(path)) ? { path, why } : [];
  });
}
