import { commitTree, joinNul, type Repository } from "@flywheel-factory/workcell";
import { withScratchIndex } from "@flywheel-factory/workcell/internal";

/** A commit in which these files cannot be read: each is a link to a path that no system can have. */
export function spoil(repo: Repository, commit: string, paths: readonly string[]): Promise<string> {
  return withScratchIndex(repo, async ({ git }) => {
    const link = await git(["hash-object", "-w", "--stdin"], { input: "/dev/null/spoilt" });
    await git(["read-tree", commit]);
    await git(["update-index", "-z", "--index-info"], {
      input: joinNul(paths.map((path) => `120000 ${link}\t${path}`)),
    });
    return commitTree(repo, { tree: await git(["write-tree"]), parent: commit, message: "Spoil the unit's files" });
  });
}
