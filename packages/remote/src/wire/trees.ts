import { FactoryError, troubleOf } from "@flywheel-factory/controller";
import type { Repository } from "@flywheel-factory/workcell";
import { withGitOptions } from "@flywheel-factory/workcell/internal";
import pRetry from "p-retry";

const TRANSFER_MS = 600_000;
const ANSWER_MS = 30_000;

/** Carries commits between a repository and the git remote that all machines reach. */
export function openTrees(repo: Repository, remote: string) {
  async function git(args: readonly string[], operands: readonly string[], timeoutMs = TRANSFER_MS): Promise<string> {
    const run = () => withGitOptions(repo, { timeoutMs }).git([...args, "--", remote, ...operands]);
    return pRetry(run, { retries: 2, minTimeout: 250 }).catch((error) => {
      const problem = `trees cannot travel through the git remote ${remote}: ${troubleOf(error).message}`;
      const fix = "every machine must fetch from it and push to it without a prompt; remote.git and node --git name it";
      throw new FactoryError("environment", problem, fix);
    });
  }
  const push = ["push", "--quiet", "--force", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
  return {
    /** Points refs of the remote at commits. An empty one deletes its ref. */
    push: (refs: Readonly<Record<string, string>>, timeoutMs?: number) =>
      git(
        push,
        Object.entries(refs).map(([ref, commit]) => `${commit}:${ref}`),
        timeoutMs,
      ),
    /** Brings the objects, and moves no ref here. */
    fetch: (...refs: string[]) =>
      git(["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="], refs),
    /** The remote's refs under a prefix. */
    list: async (prefix: string): Promise<string[]> =>
      (await git(["ls-remote"], [`${prefix}*`], ANSWER_MS)).match(/(?<=\t).+/g) ?? [],
  };
}

export type Trees = ReturnType<typeof openTrees>;
