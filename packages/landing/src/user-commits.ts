import { commitTree, type NewCommit, type Repository, type Stamps } from "@flywheel-factory/workcell";
import { gitFailure } from "@flywheel-factory/workcell/internal";

/** Makes a commit with the user's name and signature, moving no ref. `sign` is by default their `commit.gpgsign`. */
export type CommitAsUser = (commit: Omit<NewCommit, "by">) => Promise<string>;

/** Unlike `git commit`, `commit-tree` does not read this setting. */
const signsCommits = async (repo: Repository): Promise<boolean> =>
  (await repo.git(["config", "--type=bool", "--default=false", "commit.gpgsign"])) === "true";

/** Undefined if git does not know who the user is. */
async function stampOf(repo: Repository, role: "AUTHOR" | "COMMITTER"): Promise<string | undefined> {
  // With no address, git would make one up from the host's name. The setting that stops it also hides EMAIL.
  const config = process.env.EMAIL ? undefined : { "user.useConfigOnly": "true" };
  const result = await repo.tryGit(["var", `GIT_${role}_IDENT`], { config });
  if (result.code === 0) return result.stdout.trimEnd();
  if (/identity unknown|empty ident name/.test(result.stderr)) return undefined;
  throw gitFailure("var", result);
}

async function userOf(repo: Repository): Promise<{ readonly by: Stamps; readonly signs: boolean }> {
  const [author, committer, signs] = await Promise.all([
    stampOf(repo, "AUTHOR"),
    stampOf(repo, "COMMITTER"),
    signsCommits(repo),
  ]);
  return { by: { author, committer }, signs };
}

/** For commits that are made together: it asks git for the user and the time only once. */
export function commitsAsUser(repo: Repository): CommitAsUser {
  let user: ReturnType<typeof userOf> | undefined;
  return async (commit) => {
    user ??= userOf(repo);
    const { by, signs } = await user;
    return commitTree(repo, { ...commit, by, sign: commit.sign ?? signs });
  };
}
