import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isAncestor, type Repository, resolveCommit, withLock } from "@flywheel-factory/workcell";
import { ShipError } from "./error.js";

const TIMEOUT_MS = 600_000;
/** The pauses after a network's or a server's errors, which `PASSING` matches. */
const RETRY_MS = [2000, 4000, 8000, 16_000];
const PASSING =
  /could not resolve host|failed to connect|connection (refused|reset|closed)|timed out|hung up|early EOF|error: (429|5\d\d)|cannot lock ref/i;

/** How a wait is ended, and who is told of it. */
interface Patience {
  readonly signal?: AbortSignal;
  readonly onWait?: (why: string) => void;
}

/** The branches of a git remote. */
export function openRemote(repo: Repository, name: string, { signal, onWait }: Patience) {
  async function git(command: string, flags: readonly string[], refspec: string): Promise<string> {
    for (let errors = 0; ; errors++) {
      signal?.throwIfAborted();
      // Git holds the lock too, so that a push whose caller was killed ends before anyone looks again.
      const { code, stdout, stderr } = await withLock(join(repo.commonDir, "flywheel", "remote.lock"), (lock) =>
        repo.tryGit([...command.split(" "), ...flags, "--", name, refspec], { timeoutMs: TIMEOUT_MS, holds: [lock] }),
      );
      if (code === 0) return stdout;
      const problem = `git ${command} ${name} failed: ${stderr.trim().replace(/\s+/g, " ") || `exit status ${code}`}`;
      const retryMs = PASSING.test(stderr) ? RETRY_MS[errors] : undefined;
      if (retryMs === undefined) throw new ShipError(problem, "put right what git reports, then try again");
      onWait?.(`${problem}; trying again in ${retryMs / 1000}s`);
      await sleep(retryMs, undefined, { signal });
    }
  }

  /** Sets the branch only while it is at `expected`, which is empty for one that is missing. */
  const swap = (branch: string, expected: string, to: string) =>
    git(
      "push",
      ["--quiet", "--no-follow-tags", "--recurse-submodules=no", `--force-with-lease=refs/heads/${branch}:${expected}`],
      `${to}:refs/heads/${branch}`,
    );

  async function tip(branch: string): Promise<string | undefined> {
    const refs = (await git("ls-remote", [], `refs/heads/${branch}`)).split("\n");
    return refs.find((line) => line.endsWith(`\trefs/heads/${branch}`))?.split("\t")[0];
  }

  /** Git LFS uploads from a `pre-push` hook, and no hook runs here. */
  async function uploadLargeFiles(commit: string): Promise<void> {
    const search = ["grep", "--quiet", "--fixed-strings", "filter=lfs", commit, "--", ":(glob)**/.gitattributes"];
    const usesLfs = (await repo.tryGit(search, { env: { GIT_LITERAL_PATHSPECS: "0" } })).code === 0;
    // Where it is not installed, no file has been put in its store.
    if (usesLfs && (await repo.tryGit(["lfs", "version"])).code === 0) await git("lfs push", [], commit);
  }

  return {
    name,
    /** Where the branch is now, if it exists. */
    tip,
    /** Brings the branch's remote-tracking ref up to date, and returns its commit. */
    async fetch(branch: string): Promise<string> {
      const ref = `refs/remotes/${name}/${branch}`;
      const now = await tip(branch);
      if (!now) throw new ShipError(`${name} has no branch ${branch}`, "push it first, or name another with --onto");
      if (now === (await resolveCommit(repo, ref))) return now;
      const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--no-recurse-submodules"];
      await git("fetch", flags, `+refs/heads/${branch}:${ref}`);
      return repo.git(["rev-parse", "--verify", ref]);
    },
    /** Puts a commit on the branch, unless that would drop one that is not among `ours`. */
    async push(branch: string, commit: string, ours: readonly string[]): Promise<"pushed" | "there" | "foreign"> {
      const now = await tip(branch);
      if (now === commit) return "there";
      const isSafe =
        !now || ours.includes(now) || ((await resolveCommit(repo, now)) && (await isAncestor(repo, now, commit)));
      if (!isSafe) return "foreign";
      await uploadLargeFiles(commit);
      await swap(branch, now ?? "", commit);
      return "pushed";
    },
    /** Deletes the branch, if it is at one of `ours`. */
    async remove(branch: string, ours: readonly string[]): Promise<void> {
      const now = await tip(branch);
      if (now && ours.includes(now)) await swap(branch, now, "");
    },
  };
}

export type Remote = ReturnType<typeof openRemote>;
