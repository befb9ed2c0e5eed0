import { posix } from "node:path";
import { parseBrief } from "@flywheel-factory/brief";
import type { Unit } from "@flywheel-factory/ledger";
import { branchTip, defaultBranch, isAncestor, type Repository } from "@flywheel-factory/workcell";
import { onceEach } from "../../basics/once-each.js";
import { switchedPaths } from "./branch-change.js";

/** The branch that a brief was recorded on and, once that is merged or gone, the default branch. */
async function homesOf(repo: Repository, checkout?: string): Promise<string[]> {
  const usual = await defaultBranch(repo);
  if (checkout === undefined || checkout === usual) return usual ? [usual] : [];
  const [own, tip] = [await branchTip(repo, checkout), usual && (await branchTip(repo, usual))];
  return usual && tip && (!own || (await isAncestor(repo, own, tip))) ? [checkout, usual] : [checkout];
}

/** What a change of branch has done to the briefs. Git is asked once for each branch and folder, however many briefs there are. */
export function switchesIn(repo: Repository) {
  const filesBefore = onceEach(async (folder: string) => {
    const { stdout } = await repo.tryGit(["ls-tree", "-z", "--name-only", "@{-1}", "--", `${folder}/`]);
    return new Set(stdout.split("\0"));
  });
  return {
    pathsAwayFrom: onceEach(async (checkout?: string) => switchedPaths(repo, await homesOf(repo, checkout))),

    /** A brief that was first committed on the branch that the checkout has just left stayed behind there. */
    async leftBehind({ path, sha256 }: Unit["brief"]): Promise<boolean> {
      if (!(await filesBefore(posix.dirname(path))).has(path)) return false;
      const { code, stdout } = await repo.tryGit(["cat-file", "blob", `@{-1}:${path}`]);
      if (code !== 0 || parseBrief(stdout).sha256 !== sha256) return false;
      return !(await repo.git(["rev-list", "--max-count=1", "HEAD", "--", path]));
    },
  };
}

export type Switches = ReturnType<typeof switchesIn>;
