import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareEnvironment, createRepo } from "@flywheel-factory/testing";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { guardGit } from "../index.js";

function setUp() {
  const repo = createRepo({ "a.txt": "a\n" }, `it's $a "repo" [*]`);
  const cell = join(repo.outside, "cell");
  repo.git("worktree", "add", "-qb", "work", cell);
  repo.git("config", "alias.save", "commit -am saved");
  writeFileSync(join(cell, "a.txt"), "changed\n");
  const request = { commonDir: join(repo.dir, ".git"), folder: join(repo.outside, "guard") };
  const env = guardGit({ ...request, env: { ...bareEnvironment(repo.outside), MAIN: repo.dir, CELL: cell } });
  const sh = (script) => execaSync("sh", ["-ec", script], { cwd: cell, env, extendEnv: false, reject: false });
  const refuses = (script) => /^flywheel: git \S+ is refused/.test(sh(script).stderr);
  return { repo, request, env, sh, refuses };
}

test("writes to the repository are refused, however it is reached, and nothing changes", () => {
  const { repo, sh, refuses } = setUp();
  const state = () => [repo.git("for-each-ref"), repo.read(".git/config"), sh("git status --porcelain").stdout];
  const before = state();
  const writes = [
    ...["add -A", "commit -am x", "save", "stash", "stash -m list", "stash pop", "checkout -b x", "switch -"],
    ...["restore a.txt", "reset --hard", "clean -fd", "rm a.txt", "fetch", "push", "gc", "apply --index x.patch"],
    ...["branch x", "branch -D main", "branch --unset-upstream", "tag v1", "tag -am x v1", "remote add a b"],
    ...["symbolic-ref HEAD refs/heads/main", "reflog expire --all"],
    ...["worktree add x", "update-ref refs/heads/x HEAD", "-c a.b=status --no-pager -C . commit -am x"],
  ].map((words) => `git ${words}`);
  const fromOutside = [
    'cd /; git -C "$MAIN" tag v1',
    'cd /; git --git-dir "$MAIN/.git" tag v1',
    'cd /; git --git-dir="$MAIN/.git" tag v1',
    'cd /; GIT_DIR="$MAIN/.git" git tag v1',
    'GIT_INDEX_FILE="$MAIN/.git/index" git add -A',
  ];
  expect([...writes, ...fromOutside].filter((script) => !refuses(script))).toEqual([]);
  const skipped = { exitCode: 0, stderr: expect.stringContaining("git config is skipped") };
  expect(sh("git config core.hooksPath .hooks; git config --unset user.name")).toMatchObject(skipped);
  expect(state()).toEqual(before);
  expect(sh("git stash")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("git show HEAD:PATH > PATH") });
  expect(sh("git commit -am x").stderr).toContain("Leave your changes in the files");
});

test("reads, listings and writes that touch no ref or index get through", () => {
  const { sh } = setUp();
  const scripts = [
    ...["--version", "--no-optional-locks -c core.quotepath=off status", "-C . log -1", "diff HEAD", "grep changed"],
    ...["branch", "branch -avv", "branch --show-current", "branch --contains HEAD", "branch --list 'w*'"],
    ...["branch --format '%(refname)'", "tag", "tag -l 'v*'", "remote -v", "stash list", "reflog", "worktree list"],
    ...["config user.name", "config --get user.name", "config --global a.b c", "symbolic-ref --short HEAD"],
    ...["clean -nd", "hash-object -w a.txt", "diff | git apply -R", "log '--grep=$(exit 1) ) *'"],
  ].map((words) => `git ${words}`);
  scripts.push('export GIT_INDEX_FILE="$HOME/index"; git read-tree HEAD; git add -A; git write-tree');
  expect(scripts.filter((script) => sh(script).failed)).toEqual([]);
  expect(sh("printf x | git hash-object --stdin").stdout).toBe("c1b0730e0133447badcfd47fd144e254807b06e1");
});

test("other repositories are the agent's own, a clone and one inside the cell included", () => {
  const { sh } = setUp();
  const commit = "-c user.name=a -c user.email=a@b commit --allow-empty -qm a";
  expect(
    sh(
      `git init -q inner; git -C inner ${commit}; git clone -q . "$HOME/copy"; cd "$HOME/copy"; git ${commit}; git tag v1`,
    ),
  ).toMatchObject({ exitCode: 0, stderr: "" });
});

test("guarding twice does not make the guard call itself, and a guard that cannot be made is an error", () => {
  const { request, env, sh, repo } = setUp();
  guardGit({ ...request, env });
  expect(sh("git status").exitCode).toBe(0);
  for (const change of [
    { env: {} },
    { folder: join(repo.dir, "a.txt", "guard") },
    { folder: join(repo.outside, "a:b") },
  ]) {
    expect(() => guardGit({ ...request, env, ...change })).toThrow("the git guard cannot be set up");
  }
});
