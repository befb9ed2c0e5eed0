import { join } from "node:path";
import { WorkcellError } from "../error.js";
import { commitTree } from "./commit-tree.js";
import { copyIndex } from "./copy-index.js";
import { setOwnRefs } from "./own-refs.js";
import { locate, type Repository, withGitOptions } from "./repository.js";
import { withScratchIndex } from "./scratch-index.js";
import { stageFiles } from "./stage-files.js";

/** A commit of a checkout's files, and its tree. */
export interface Snapshot {
  readonly commit: string;
  readonly tree: string;
  /** The files that git would not take, such as one that cannot be read. All the others are in the commit. */
  readonly refused: readonly string[];
}

/** What to snapshot, and where to keep it. */
export interface SnapshotRequest {
  /** A checkout of the repository, or a folder in one. */
  readonly dir: string;
  readonly parent?: string;
  readonly message: string;
  /** A ref to point at the snapshot. Nothing else may write it. */
  readonly ref?: string;
  /** Root entries to leave as the index has them. */
  readonly leaveOut?: readonly string[];
}

/** Commits every file of a checkout that is not ignored, without touching its index or HEAD. */
export async function snapshot(repo: Repository, request: SnapshotRequest): Promise<Snapshot> {
  const { dir, parent, message, ref, leaveOut } = request;
  const { top, gitDir, commonDir } =
    dir === repo.root ? { top: dir, gitDir: repo.commonDir, commonDir: repo.commonDir } : await locate(dir);
  if (commonDir !== repo.commonDir) {
    const fix = "use a worktree of this repository: git worktree add FOLDER";
    throw new WorkcellError("no-repository", `${dir} is not a checkout of ${repo.root}`, fix);
  }
  const { tree, refused } = await withScratchIndex(withGitOptions(repo, { cwd: top }), (scratch, index) => {
    copyIndex(join(gitDir, "index"), index);
    return stageFiles(scratch, top, leaveOut);
  });
  const commit = await commitTree(repo, { tree, parent, message });
  if (ref) await setOwnRefs(repo, [ref], commit);
  return { commit, tree, refused };
}
