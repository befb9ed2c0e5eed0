import type { AgentTask } from "@flywheel-factory/controller";
import { type Repository, snapshot } from "@flywheel-factory/workcell";
import { treeOf, withGitOptions, withScratchIndex } from "@flywheel-factory/workcell/internal";

/** Keeps the controller's cell equal to a node's, so that every station finds the work where it always is. */
export async function openMirror(repo: Repository, { dir, cell, holds }: AgentTask) {
  const inCell = withGitOptions(repo, { cwd: dir, holds, config: { "core.sparseCheckout": "false" } });
  const head = await inCell.git(["rev-parse", "HEAD"]);
  // Carried files are each machine's own, and often secret.
  const leaveOut = cell?.recipe?.state?.map(({ path }) => path);
  const taken = await snapshot(repo, { dir, parent: head, message: "Work so far", leaveOut });
  let commit = taken.tree === (await treeOf(repo, head)) ? head : taken.commit;
  return {
    /** A commit of the cell's files as they are now. */
    commit: () => commit,
    async moveTo(next: string): Promise<void> {
      await withScratchIndex(inCell, async (scratch) => {
        await scratch.git(["read-tree", commit]);
        await scratch.tryGit(["update-index", "-q", "--refresh"]);
        await scratch.git(["read-tree", "--reset", "-u", next]);
      });
      commit = next;
    },
  };
}
