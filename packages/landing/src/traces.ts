import { readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { joinNul, type Repository } from "@flywheel-factory/workcell";
import { parentsOf, statInside } from "./disk.js";
import { patiently } from "./git-locks.js";
import type { PathState } from "./survey.js";

/** What an unfinished move has written to a checkout. */
export interface Traces {
  readonly staged: readonly PathState[];
  readonly written: readonly PathState[];
}

/** Tells an unfinished move's writes from the user's. `repo` runs its commands in `root`, here and below. */
export async function findTraces(repo: Repository, root: string, states: readonly PathState[]): Promise<Traces> {
  const written: PathState[] = [];
  for (const state of states) {
    const { index, disk } = state;
    // Git writes the index last, so only before that can a file be torn.
    const isOurs = disk === "after" || (disk === "neither" && index === "before" && (await isTorn(repo, root, state)));
    if (isOurs && index !== "neither") written.push(state);
  }
  return { staged: states.filter(({ index }) => index === "after"), written };
}

/** Git replaces a file by deleting it and writing it anew, so a torn one is missing or is the start of the new one. */
async function isTorn(repo: Repository, root: string, { path, after, stats }: PathState): Promise<boolean> {
  if (!stats) return true;
  if (!after || !stats.isFile()) return false;
  const { stdout } = await repo.tryGit(["cat-file", "--filters", `--path=${path}`, after.id], { encoding: "latin1" });
  return stats.size < stdout.length && stdout.startsWith(readFileSync(join(root, path), "latin1"));
}

/** Puts the traced paths back as HEAD has them. */
export async function eraseTraces(repo: Repository, root: string, { staged, written }: Traces): Promise<void> {
  await stage(repo, staged, "before");
  for (const { path, stats } of written) {
    if (stats && !stats.isDirectory()) rmSync(join(root, path));
    for (const folder of [path, ...parentsOf(path).reverse()]) {
      const isEmpty = statInside(root, folder)?.isDirectory() && readdirSync(join(root, folder)).length === 0;
      if (isEmpty) rmdirSync(join(root, folder));
    }
  }
  const input = joinNul(written.filter(({ before }) => before).map(({ path }) => path));
  // Unforced, this writes only where there is nothing, and fails harmlessly where the user has put something.
  if (input) await repo.tryGit(["checkout-index", "-z", "--stdin"], { input });
}

/** Sets index entries to one side of their change, leaving the files alone. */
export async function stage(repo: Repository, states: readonly PathState[], side: "before" | "after"): Promise<void> {
  const lines = states.map((state) => {
    // Mode 0 removes an entry, whatever the id beside it.
    const { mode, id } = state[side] ?? { ...(state.before ?? state.after), mode: "0" };
    return `${mode} ${id}\t${state.path}`;
  });
  if (lines.length > 0)
    await patiently(() => repo.git(["update-index", "-z", "--index-info"], { input: joinNul(lines) }));
}
