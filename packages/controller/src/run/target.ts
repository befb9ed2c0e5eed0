import {
  branchTip,
  createBranch,
  currentBranch,
  defaultBranch,
  type Repository,
  resolveCommit,
} from "@flywheel-factory/workcell";
import { FactoryError } from "../basics/error.js";
import { unitBranch } from "../basics/layout.js";
import type { Context } from "./context.js";
import { lacksLanding } from "./lacks-landing.js";

/** The branch that units start from and land on. */
export interface Target {
  readonly branch: string;
  /** Its tip or, if it is missing, the commit that it will be made at. */
  readonly tip: string;
  readonly exists: boolean;
}

/** Only a branch that `onto` names may be missing, unless origin has it. `flag` is how the caller's user names one. */
export async function findTarget(context: Context, onto?: string, flag = "--onto"): Promise<Target> {
  const { repo, config } = context;
  const named = onto ?? (await unfinishedTarget(context)) ?? config.integration.branch;
  const branch = named ?? (await currentBranch(repo));
  const own = branch === undefined ? undefined : await branchTip(repo, branch);
  if (named !== undefined && own === undefined) await requireNewBranchName(repo, named);
  const known = own ?? (await resolveCommit(repo, `refs/remotes/origin/${branch}`));
  const tip = known ?? (await resolveCommit(repo, "HEAD"));
  if (!tip) {
    const fix = 'make a first one: git commit --allow-empty -m "Start"';
    throw new FactoryError("target", "the repository has no commit for units to start from", fix);
  }
  const usual = named ?? (await defaultBranch(repo));
  if (branch === undefined || branch !== usual) {
    const where = branch === undefined ? "HEAD is detached" : `HEAD is on ${branch}, which is not the default branch`;
    const options = [branch, usual].flatMap((name) => (name ? `${flag} ${name}` : [])).join(" or ") || `${flag} BRANCH`;
    const fix = `choose with ${options}, or for good with: flywheel config set integration.branch BRANCH`;
    throw new FactoryError("target", `${where}, so it is not clear where units should land`, fix);
  }
  if (!known && onto === undefined) {
    const fix = `correct it with flywheel config set integration.branch BRANCH, or make it: git branch ${branch} COMMIT`;
    throw new FactoryError("target", `integration.branch is ${branch}, and there is no such branch`, fix);
  }
  if (!known) await refuseToForget(context, branch, tip);
  return { branch, tip, exists: own !== undefined };
}

const lastLandedOn = ({ ledger }: Context, branch: string) =>
  [...ledger.floor().units()]
    .filter(({ landed }) => landed?.branch === branch)
    .sort((a, b) => (b.order.landed ?? 0) - (a.order.landed ?? 0))[0];

/**
 * The branch that the last drive was sent to, while units that have begun are still open and it has not been merged.
 * Whoever answers such a unit in the morning and drives again does not mean it to skip that branch.
 */
async function unfinishedTarget(context: Context): Promise<string | undefined> {
  const { repo, config, ledger } = context;
  const { target, open } = ledger.floor();
  if (!target || target === config.integration.branch) return undefined;
  if (![...open.values()].some(({ attempt }) => attempt && !attempt.inPlace)) return undefined;
  const home = await defaultBranch(repo);
  if (target === home || !(await branchTip(repo, target))) return undefined;
  const [commit, usual] = [lastLandedOn(context, target)?.landed?.commit, config.integration.branch ?? home];
  const tip = usual && (await branchTip(repo, usual));
  return commit && tip && !(await lacksLanding(repo, tip, commit)) ? undefined : target;
}

/** A target that was deleted is made again only from a commit that has what landed on it. */
async function refuseToForget(context: Context, branch: string, from: string): Promise<void> {
  const last = lastLandedOn(context, branch);
  if (!last?.landed || !(await lacksLanding(context.repo, from, last.landed.commit))) return;
  const fix = `bring it back: git branch ${branch} ${last.landed.commit.slice(0, 12)}; or start it afresh: git branch ${branch}`;
  throw new FactoryError("target", `${branch} is gone, and HEAD lacks ${last.id}, which landed on it`, fix);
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

export async function makeTarget({ repo }: Context, { branch, tip, exists }: Target): Promise<void> {
  if (!exists) await createBranch(repo, branch, tip);
}

/** Like `findTarget`, and makes the branch if it is missing. A command calls this once, at its start. */
export async function ensureTarget(context: Context, onto?: string): Promise<Target> {
  const target = await findTarget(context, onto);
  await makeTarget(context, target);
  return target;
}

/** The target of work that is under way. If it has been deleted since, it is not made again. */
export async function requireTarget(context: Context, onto?: string): Promise<Target> {
  const branch = onto ?? (await findTarget(context)).branch;
  const tip = await branchTip(context.repo, branch);
  if (tip) return { branch, tip, exists: true };
  const fix = `bring it back with git branch ${branch} COMMIT, or name another with --onto`;
  throw new FactoryError("target", `${branch}, which the units were to land on, is gone`, fix);
}

export async function requireCommit({ repo }: Context, revision: string): Promise<string> {
  const commit = await resolveCommit(repo, revision);
  if (commit) return commit;
  throw new FactoryError("unresolvable", `${revision} is not a commit of this repository`, "check it with git log");
}
