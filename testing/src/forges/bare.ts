import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import type { TestRepo } from "../repo.js";
import { type Pull, type State, stamp } from "./state.js";

const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const IDENTITY = ["-c", "user.name=Forge", "-c", "user.email=forge@example.invalid"];

const git = ({ bare }: State, ...args: string[]) => execaSync("git", [...IDENTITY, ...args], { cwd: bare, env }).stdout;

/** Empty if there is no such branch. */
const tipOf = (state: State, branch: string) =>
  git(state, "for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`);

export const headOf = (state: State, { closed, head, isFromFork }: Pull): string =>
  closed?.sha ?? tipOf(state, isFromFork ? `fork/${head}` : head);

/** Undefined if the branches have an open one already. */
export function addPull(state: State, asked: Omit<Pull, "number" | "notes">): Pull | undefined {
  const pull = { ...asked, number: state.pulls.length + 1, notes: [] };
  const isTwin = ({ closed, head, base, isFromFork }: Pull) =>
    !closed && head === pull.head && base === pull.base && isFromFork === pull.isFromFork;
  if (state.pulls.some(isTwin)) return undefined;
  state.pulls.push(pull);
  return pull;
}

export function closePull(state: State, pull: Pull): void {
  pull.closed = { sha: headOf(state, pull) };
}

export function mergeInto(state: State, pull: Pull, method: string, message: string): string {
  const [base, sha] = [tipOf(state, pull.base), headOf(state, pull)];
  const tree = git(state, "merge-tree", "--write-tree", base, sha);
  const mergedAs = git(
    state,
    "commit-tree",
    tree,
    "-p",
    base,
    ...(method === "merge" ? ["-p", sha] : []),
    "-m",
    message,
  );
  git(state, "update-ref", `refs/heads/${pull.base}`, mergedAs, base);
  pull.closed = { sha, mergedAs, at: stamp(state).at };
  return mergedAs;
}

/** Gives the mock a real bare repository, whose `main` refuses pushes, and makes that a test repository's `origin`. */
export function hostRepository(mock: State & { readonly remote: string }, repo: TestRepo) {
  const bare = join(repo.outside, "origin.git");
  mock.bare = bare;
  repo.git("clone", "-q", "--bare", repo.dir, bare);
  writeFileSync(join(bare, "hooks", "update"), '#!/bin/sh\n[ "$1" != refs/heads/main ]\n', { mode: 0o755 });
  repo.git("remote", "add", "origin", mock.remote);
  repo.git("config", `url.${bare}.insteadOf`, mock.remote);
  return {
    git: (...args: string[]) => git(mock, ...args),
    /** Someone else's commit of one file at the root. */
    commit(branch: string, name: string, input: string): string {
      const run = (input: string, ...args: string[]) => execaSync("git", args, { cwd: bare, env, input }).stdout;
      const parent = tipOf(mock, branch) || tipOf(mock, "main");
      const others = git(mock, "ls-tree", parent)
        .split("\n")
        .filter((line) => !line.endsWith(`\t${name}`));
      const tree = run(
        [...others, `100644 blob ${run(input, "hash-object", "-w", "--stdin")}\t${name}`].join("\n"),
        "mktree",
      );
      const commit = git(mock, "commit-tree", tree, "-p", parent, "-m", `Change ${name}`);
      git(mock, "update-ref", `refs/heads/${branch}`, commit);
      return commit;
    },
    /** A person's press of the merge button. */
    merge: (pull: Pull) => mergeInto(mock, pull, "squash", pull.title),
  };
}
