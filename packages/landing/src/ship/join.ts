import { isAncestor, type Repository } from "@flywheel-factory/workcell";
import { mergeCommits } from "../candidate.js";
import { commitsAsUser } from "../user-commits.js";

/** A commit with all of a branch's history and the tip's, made with no checkout; or the paths that conflict. */
export async function joinTip(repo: Repository, head: string, tip: string, message: string) {
  if (await isAncestor(repo, tip, head)) return { commit: head };
  const { tree, conflicts } = await mergeCommits(repo, [head, tip]);
  return conflicts ? { conflicts } : { commit: await commitsAsUser(repo)({ tree, parent: [head, tip], message }) };
}
