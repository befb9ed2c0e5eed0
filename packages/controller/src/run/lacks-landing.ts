import { buildCandidate } from "@flywheel-factory/landing";
import { changedPaths, isAncestor, type Repository, resolveCommit } from "@flywheel-factory/workcell";

/** A landing's commit may have been rebased or squashed, so `tip` lacks it only if its change could be made again. */
export async function lacksLanding(repo: Repository, tip: string, commit: string): Promise<boolean> {
  if (await isAncestor(repo, commit, tip).catch(() => true)) return false;
  const again = await buildCandidate(repo, { base: `${commit}^`, snapshot: commit, tip, subject: commit, draft: true });
  if (again.kind !== "conflict") return again.kind === "clean";
  // Other work on the same lines hides whether the change is there, unless `tip` has left its files alone.
  const fork = (await repo.tryGit(["merge-base", commit, tip])).stdout.trim() || undefined;
  const touched = new Set(await changedPaths(repo, fork, tip));
  return !(await changedPaths(repo, await resolveCommit(repo, `${commit}^`), commit)).some((path) => touched.has(path));
}
