import type { AgentTask } from "@flywheel-factory/controller";
import { type Repository, snapshot, treeOf } from "@flywheel-factory/workcell";
import {
  diffTrees,
  fillSubmodules,
  slotOfCell,
  withGitOptions,
  withScratchIndex,
} from "@flywheel-factory/workcell/internal";
import { type Parcel, pack, unpack } from "../wire/parcel.js";

/** Keeps the controller's cell equal to a node's, so that every station finds the work where it always is. */
export async function openMirror(repo: Repository, { dir, cell, holds }: AgentTask) {
  const inCell = withGitOptions(repo, { cwd: dir, holds, config: { "core.sparseCheckout": "false" } });
  const head = await inCell.git(["rev-parse", "HEAD"]);
  // Carried files are each machine's own, and often secret.
  const leaveOut = cell?.recipe?.state?.map(({ path }) => path);
  const taken = await snapshot(repo, { dir, parent: head, message: "Work so far", leaveOut });
  let commit = taken.tree === (await treeOf(repo, head)) ? head : taken.commit;
  const slot = cell?.slot === undefined ? undefined : slotOfCell({ path: dir, slot: cell.slot });
  let unsaved = cell?.unsaved ?? [];

  async function moveTo(next: string, { refill = false } = {}): Promise<void> {
    const movesSubmodule = (await diffTrees(repo, commit, next)).some(({ after }) => after?.mode === "160000");
    await withScratchIndex(inCell, async (scratch) => {
      await scratch.git(["read-tree", commit]);
      await scratch.tryGit(["update-index", "-q", "--refresh"]);
      await scratch.git(["read-tree", "--reset", "-u", next]);
      if (slot && (refill || movesSubmodule))
        await fillSubmodules(withGitOptions(repo, { holds }), scratch, slot, dir, repo.root);
    });
    commit = next;
  }

  return {
    moveTo,
    /** The owned files that the commit lacks. */
    unsaved: () => pack(dir, unsaved),
    async replaceUnsaved(files: Parcel): Promise<void> {
      unpack(
        dir,
        unsaved.map((path) => ({ path: path.replace(/\/$/, ""), kind: "deleted", base64: "" })),
      );
      // That may have taken files that the commit has by now, or that a submodule tracks.
      await moveTo(commit, { refill: true });
      unpack(dir, files);
      unsaved = files.map(({ path }) => path);
    },
    /** A commit of the cell's files as they are now. */
    commit: () => commit,
  };
}

export type Mirror = Awaited<ReturnType<typeof openMirror>>;
