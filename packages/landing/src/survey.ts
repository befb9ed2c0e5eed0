import type { Stats } from "node:fs";
import { join } from "node:path";
import { changedPaths, type Repository, splitNul } from "@flywheel-factory/workcell";
import { type Change, diffTrees, type Entry, toEntry, type Worktree } from "@flywheel-factory/workcell/internal";
import { filteredBlobIds, rawBlobId, statInside } from "./disk.js";
import type { Move } from "./move.js";

/** A worktree that has the branch checked out, at the commit `head`. */
export type Checkout = Worktree & { readonly head: string };

/** Which side of a change something matches. */
type Side = "before" | "after" | "neither";

/** A path that a move changes, and how it stands in the checkout. */
export interface PathState extends Change {
  readonly index: Side;
  readonly disk: Side;
  /** What is there on disk, if anything. */
  readonly stats: Stats | undefined;
}

/** What `git status` says of a tracked path that differs from HEAD. */
interface Dirty {
  readonly staged: Entry | undefined;
  /** Git's view, which knows whether this file system keeps the executable bit. */
  readonly diskMode: string | undefined;
}

export const isSubmodule = (entry: Entry | undefined): boolean => entry?.mode === "160000";

/** Compares the index and the files with both sides of a move, on the paths that it changes. It writes nothing. */
export async function survey(repo: Repository, checkout: Checkout, move: Move): Promise<PathState[]> {
  const root = checkout.path;
  const [changes, dirty] = await Promise.all([pendingChanges(repo, checkout.head, move), readStatus(repo, root)]);
  const found = statAll(root, changes);

  // Contents are hashed rather than taken from `git status`, which is blind to ignored and assume-unchanged files.
  const ids = new Map<string, string | undefined>();
  const unmatched: string[] = [];
  for (const { path, before, after, stats } of found) {
    if (!stats?.isFile() && !stats?.isSymbolicLink()) continue;
    const id = rawBlobId(join(root, path), stats, checkout.head);
    if (id === before?.id || id === after?.id) ids.set(path, id);
    else if (stats.isFile()) unmatched.push(path);
  }
  for (const [path, id] of await filteredBlobIds(repo, root, unmatched)) ids.set(path, id);

  return found.map((change) => {
    const { path, before, after, stats } = change;
    const status = dirty.get(path) ?? { staged: before, diskMode: before?.mode };
    const sideOf = (matches: (entry: Entry | undefined) => boolean): Side =>
      matches(before) ? "before" : matches(after) ? "after" : "neither";
    const index = sideOf((entry) => entry?.id === status.staged?.id && entry?.mode === status.staged?.mode);
    // A move writes neither a submodule's folder nor a file that a sparse checkout leaves out.
    const unwritten = stats ? stats.isDirectory() && isSubmodule(before ?? after) : status.diskMode !== undefined;
    if (unwritten) return { ...change, index, disk: index };
    if (!stats || stats.isDirectory()) return { ...change, index, disk: sideOf((entry) => !entry) };
    const disk = sideOf(
      (entry) => !!entry && entry.id === ids.get(path) && entry.mode === (status.diskMode ?? entry.mode),
    );
    return { ...change, index, disk };
  });
}

/** If the branch has moved on, the same paths are at stake, but from what they hold now. */
async function pendingChanges(repo: Repository, head: string, { from, to }: Move): Promise<Change[]> {
  const changes = await diffTrees(repo, head, to);
  if (head === from) return changes;
  const paths = new Set(await changedPaths(repo, from, to));
  return changes.filter(({ path }) => paths.has(path));
}

async function readStatus(repo: Repository, cwd: string): Promise<Map<string, Dirty>> {
  const args = ["status", "--porcelain=v2", "-z", "--untracked-files=no", "--no-renames", "--ignore-submodules=dirty"];
  const dirty = new Map<string, Dirty>();
  for (const line of splitNul(await repo.git(args, { cwd }))) {
    const fields = line.split(" ");
    const [kind, , , , stagedMode, diskMode, , stagedId] = fields;
    if (kind === "1") {
      dirty.set(fields.slice(8).join(" "), {
        staged: toEntry(stagedMode, stagedId),
        diskMode: toEntry(diskMode)?.mode,
      });
    } else if (kind === "u") {
      dirty.set(fields.slice(10).join(" "), { staged: { mode: "unmerged", id: "" }, diskMode: undefined });
    }
  }
  return dirty;
}

/** Where the file system ignores case, the new name in a rename from `a` to `A` seems taken by the old file. */
function statAll(root: string, changes: readonly Change[]) {
  const found = changes.map((change) => ({ ...change, stats: statInside(root, change.path) }));
  const identity = ({ path, stats }: (typeof found)[number]) => `${stats?.ino} ${path.toLowerCase()}`;
  const leaving = new Set(found.filter(({ after }) => !after).map(identity));
  return found.map((change) =>
    !change.before && leaving.has(identity(change)) ? { ...change, stats: undefined } : change,
  );
}
