import { branchTip, type Repository, resolveCommit } from "@flywheel-factory/workcell";
import { createBranch, currentBranch, defaultBranch } from "@flywheel-factory/workcell/internal";
import type { Context } from "./context.js";
import { FactoryError } from "./error.js";
import { unitBranch } from "./layout.js";

/** The branch that units start from and land on. */
export interface Target {
  readonly branch: string;
  /** Its tip or, if it is missing, the commit that it will be made at. */
  readonly tip: string;
  readonly exists: boolean;
}

export async function findTarget({ repo, config }: Context, onto?: string): Promise<Target> {
  const named = onto ?? config.integration.branch;
  const branch = named ?? (await currentBranch(repo));
  const own = branch === undefined ? undefined : await branchTip(repo, branch);
  if (named !== undefined && own === undefined) await requireNewBranchName(repo, named);
  const tip =
    own ?? (await resolveCommit(repo, `refs/remotes/origin/${branch}`)) ?? (await resolveCommit(repo, "HEAD"));
  if (!tip) {
    const fix = 'make a first one: git commit --allow-empty -m "Start"';
    throw new FactoryError("target", "the repository has no commit for units to start from", fix);
  }
  const usual = named ?? (await defaultBranch(repo));
  if (branch === undefined || branch !== usual) {
    const where = branch === undefined ? "HEAD is detached" : `HEAD is on ${branch}, which is not the default branch`;
    const options = [branch, usual].flatMap((name) => (name ? `--onto ${name}` : [])).join(" or ") || "--onto BRANCH";
    const fix = `choose with ${options}, or for good with: flywheel config set integration.branch BRANCH`;
    throw new FactoryError("target", `${where}, so it is not clear where units should land`, fix);
  }
  return { branch, tip, exists: own !== undefined };
}

/** A branch that is missing will be made, so a slip in its name must not get that far. */
async function requireNewBranchName(repo: Repository, name: string): Promise<void> {
  const refuse = (problem: string, fix: string) => new FactoryError("target", `"${name}" ${problem}`, fix);
  const example = "choose a name such as night or feature/login";
  if ((await repo.tryGit(["check-ref-format", "--branch", name])).stdout !== `${name}\n`) {
    throw refuse("is not a valid branch name", example);
  }
  if (`${name}/`.startsWith(unitBranch(""))) throw refuse("is kept for the units' own branches", example);
  if (await resolveCommit(repo, `refs/remotes/${name}`)) {
    throw refuse("is on a remote, and units land on a local branch", "leave out the remote's name");
  }
}

/** Like `findTarget`, and makes the branch if it is missing. */
export async function ensureTarget(context: Context, onto?: string): Promise<Target> {
  const target = await findTarget(context, onto);
  if (!target.exists) await createBranch(context.repo, target.branch, target.tip);
  return target;
}

export async function requireCommit({ repo }: Context, revision: string): Promise<string> {
  const commit = await resolveCommit(repo, revision);
  if (commit) return commit;
  throw new FactoryError("unresolvable", `${revision} is not a commit of this repository`, "check it with git log");
}
