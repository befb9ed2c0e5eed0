import { branchTip, deleteRefs, isAncestor, type Repository, resolveCommit } from "@flywheel-factory/workcell";
import { moveBranch } from "../move-branch.js";
import { recoverMove } from "../recover-move.js";

/** It names the end of a move while that is under way, for the next call to settle after a crash. */
const INTENT = "refs/flywheel/following";

/** Fast-forwards a local branch and its checkout to a remote's commit. Returns why not, if it cannot. */
export async function followRemote(repo: Repository, branch: string, to: string) {
  const intent = `${INTENT}/${branch}`;
  const [unfinished, stuckAt] = [await resolveCommit(repo, intent), await branchTip(repo, branch)];
  if (unfinished && stuckAt && (await isAncestor(repo, stuckAt, unfinished))) {
    const backup = `refs/flywheel/leftovers/checkout-${unfinished.slice(0, 12)}`;
    await recoverMove(repo, { branch, from: stuckAt, to: unfinished }, backup);
  }
  if (unfinished) await deleteRefs(repo, [intent]);

  for (;;) {
    const from = await branchTip(repo, branch);
    if (!from || from === to) return undefined;
    if (!(await isAncestor(repo, from, to))) {
      const fix = "push them or move them to another branch, then pull";
      return { reason: `your ${branch} has commits that the remote's lacks`, fix };
    }
    await repo.git(["update-ref", intent, to]);
    const moved = await moveBranch(repo, { branch, from, to });
    await deleteRefs(repo, [intent]);
    if (moved.kind === "obstructed") return { reason: moved.obstacle.reason, fix: moved.obstacle.fix };
  }
}
