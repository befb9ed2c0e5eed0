import { isAncestor, type Repository, splitNul } from "@flywheel-factory/workcell";
import { gitFailure } from "@flywheel-factory/workcell/internal";
import { commitsAsUser } from "../user-commits.js";

/** A commit with all of a branch's history and the tip's, made with no checkout; or the paths that conflict. */
export async function joinTip(repo: Repository, head: string, tip: string, message: string) {
  if (await isAncestor(repo, tip, head)) return { commit: head };
  const result = await repo.tryGit(["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", head, tip]);
  const [tree, ...conflicts] = splitNul(result.stdout);
  if (!tree || result.code > 1) throw gitFailure("merge-tree", result);
  return result.code === 1
    ? { conflicts }
    : { commit: await commitsAsUser(repo)({ tree, parent: [head, tip], message }) };
}
