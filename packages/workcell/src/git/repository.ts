import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { WorkcellError } from "../error.js";
import { type GitOptions, type GitResult, gitFailure, runGit, sendGit } from "./run-git.js";
import { type Standby, standby } from "./standby.js";

/** A git repository. Its commands run in `root` by default, with no hooks and with literal pathspecs. */
export interface Repository {
  /** The main checkout. */
  readonly root: string;
  /** The git directory that all of its worktrees share. */
  readonly commonDir: string;
  /** Returns stdout less its last newline, and throws if git fails. */
  git(args: readonly string[], options?: GitOptions): Promise<string>;
  /** Leaves the exit status to the caller. */
  tryGit(args: readonly string[], options?: GitOptions): Promise<GitResult>;
  /**
   * For this package's own frequent requests. No `GitOptions` reach these.
   * @internal
   */
  readonly standby: Readonly<Record<"objects" | "refs" | "commits", Standby>>;
}

/** Opens the repository that `dir` is in, from any subfolder, linked worktree or cell. */
export async function openRepository(dir: string): Promise<Repository> {
  const { top, gitDir, commonDir } = await locate(dir);
  const root = gitDir === commonDir ? top : await mainCheckout(commonDir);
  const tryGit: Repository["tryGit"] = (args, options) => sendGit(args, { ...options, cwd: options?.cwd ?? root });
  const git: Repository["git"] = async (args, options) => {
    const result = await tryGit(args, options);
    if (result.code !== 0) throw gitFailure(String(args[0]), result);
    return result.stdout.replace(/\n$/, "");
  };
  const objects = standby(["cat-file", "--batch-command"], root);
  const refs = standby(["update-ref", "-z", "--stdin"], root);
  const commits = standby(["hash-object", "-t", "commit", "-w", "--no-filters", "--stdin-paths"], root);
  return { root, commonDir, git, tryGit, standby: { objects, refs, commits } };
}

/** The same repository, with options that apply to each of its commands. */
export function withGitOptions(repo: Repository, shared: GitOptions): Repository {
  const merge = (own?: GitOptions) => ({ ...shared, ...own, env: { ...shared.env, ...own?.env } });
  return {
    ...repo,
    git: (args, options) => repo.git(args, merge(options)),
    tryGit: (args, options) => repo.tryGit(args, merge(options)),
  };
}

/** Throws unless git is 2.38 or later, the first that can merge without a checkout. */
export async function requireGitVersion(repo: Repository): Promise<void> {
  const version = await repo.git(["version"]);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major > 2 || (major === 2 && minor >= 38)) return;
  throw new WorkcellError("git", `${version} is too old`, "install git 2.38 or later");
}

/** In a git directory that stands in for another, the file that names that one. */
export const REAL_GIT_FILE = "flywheel-stands-in-for";

/** The top folder and git directories of the checkout that `dir` is in. */
export async function locate(dir: string): Promise<{ top: string; gitDir: string; commonDir: string }> {
  const cwd = resolve(dir);
  if (!existsSync(cwd) || !statSync(cwd).isDirectory()) {
    throw new WorkcellError("no-repository", `there is no folder ${cwd}`, "check the path");
  }
  const result = await runGit(["rev-parse", "--is-bare-repository", "--show-toplevel", "--absolute-git-dir"], { cwd });
  // A path may hold a newline, but each of these starts with a slash.
  const [bare, top, gitDir] = result.stdout.slice(0, -1).split(/\n(?=\/)/);
  if (bare === "true") throw bareRepository(cwd);
  if (result.stderr.includes("not a git repository")) {
    const fix = "go to your project's folder, or make this one a repository: git init";
    throw new WorkcellError("no-repository", `${cwd} is not in a git repository`, fix);
  }
  if (result.stderr.includes("must be run in a work tree")) {
    throw new WorkcellError("no-repository", `${cwd} is inside a git directory`, "go to the repository's checkout");
  }
  if (!top || !gitDir) throw gitFailure("rev-parse", result);
  const link = join(gitDir, "commondir");
  const commonDir = existsSync(link) ? resolve(gitDir, readFileSync(link, "utf8").trimEnd()) : gitDir;
  const real = join(commonDir, REAL_GIT_FILE);
  return { top, gitDir, commonDir: existsSync(real) ? realpathSync.native(readFileSync(real, "utf8")) : commonDir };
}

async function mainCheckout(commonDir: string): Promise<string> {
  if (basename(commonDir) === ".git") return dirname(commonDir);
  // A submodule's git directory lies elsewhere, and names its checkout.
  const { code, stdout } = await runGit(["config", "--file", "config", "core.worktree"], { cwd: commonDir });
  if (code !== 0) throw bareRepository(commonDir);
  return resolve(commonDir, stdout.slice(0, -1));
}

const bareRepository = (dir: string) =>
  new WorkcellError("no-repository", `${dir} is a bare repository, with no main checkout`, "work in a clone of it");
