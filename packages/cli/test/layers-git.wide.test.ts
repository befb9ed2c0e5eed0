import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

const HUSKY = fileURLToPath(new URL("../node_modules/husky/bin.js", import.meta.url));

async function setUp(units = [], setup = {}) {
  const factory = await plannedFactory(units, setup);
  const { dir, outside, env, git, write } = factory;
  git("init", "-q", "--bare", "-b", "main", join(outside, "origin"));
  git("remote", "add", "origin", join(outside, "origin"));
  git("push", "-qu", "origin", "main");
  const shell = (script) =>
    execaSync("sh", ["-ec", script], { cwd: dir, env, extendEnv: false, reject: false, all: true });
  return {
    ...factory,
    passes(script) {
      const { exitCode, all } = shell(script);
      expect(exitCode, all).toBe(0);
      return all;
    },
    fails(script) {
      const { exitCode, all } = shell(script);
      expect(exitCode, all).not.toBe(0);
      return all;
    },
    program(path, text) {
      write({ [path]: text });
      chmodSync(join(dir, path), 0o755);
    },
    noted: (name) => readFileSync(join(factory.notes, name), "utf8"),
  };
}

const commit = (task) => `git commit -q --allow-empty -m "Work on ${task}" --trailer "Flywheel-Task: ${task}"`;
const BARE_COMMIT = "git commit -q --allow-empty -m Change";

test("a commit names a planned unit or none, unless git made it from other commits", async () => {
  const { ok, passes, fails, commit: commitFiles } = await setUp(["a"], { name: "it's a repo" });
  commitFiles({ "old.txt": "1\n" }, "From before the hooks");
  passes("git checkout -qb side HEAD^; echo 2 > side.txt; git add .; git commit -qm Side; git checkout -q main");
  await ok("init", "--git-hooks");

  passes("git commit -q --amend --no-edit");
  expect(fails(BARE_COMMIT)).toMatch(/no Flywheel-Task trailer\n {2}fix: commit with --trailer/);
  expect(fails('git commit --allow-empty -m "#12 fix"')).toContain("no Flywheel-Task trailer");
  expect(fails(commit("ghost"))).toContain("no unit ghost has been planned");
  expect(fails("GIT_EDITOR=true git commit --allow-empty")).toContain("empty commit message");
  passes(`${commit("a")}; ${commit("none")}`);
  passes(`echo 3 > old.txt; GIT_EDITOR=true git commit -qave -m Verbose -m "flywheel-task: a"`);
  passes("git merge -q side -m 'Take the side'; git commit -q --amend --no-edit");
  passes("git revert -n side; git commit -qm 'Take it out'");
  passes("git commit -q --allow-empty --fixup HEAD");
  passes(
    `GIT_SEQUENCE_EDITOR="sed -i.bak 1s/pick/reword/" GIT_EDITOR="sed -i.bak 1s/Take/Leave/" git rebase -qi HEAD~2`,
  );
  expect(fails(`git worktree add -q ../linked; cd ../linked; ${BARE_COMMIT}`)).toContain("no Flywheel-Task trailer");
});

test("a push waits for the pass of each unit in it, and for a whole ledger", async () => {
  const { ok, passes, fails, pass, ledger, git } = await setUp(["a", "b"]);
  await ok("init", "--git-hooks");
  await ok("run", "a");
  passes(`git add a.txt; ${commit("a")}`);
  expect(fails("git push")).toMatch(/S1: the push has commits of a: it is finished.*\n {2}fix: flywheel explain a/);
  expect(fails("git push origin HEAD:refs/heads/new")).toContain("S1");
  expect(fails("git tag -am One v1; git push origin v1")).toContain("S1");
  await ok("ledger", "push");
  passes("git push origin 'refs/flywheel/checkpoints/*:refs/flywheel/checkpoints/*'");
  await pass("a");
  passes("git push origin main main:other; git push origin :other");

  passes(`echo b > b.txt; git add b.txt; ${commit("b")}; git revert --no-edit HEAD; git revert --no-edit HEAD`);
  expect(fails("git push")).toContain("b: it is planned");
  passes("git reset -q --hard HEAD^; git push");
  expect(git("rev-parse", "origin/main")).toBe(git("rev-parse", "main"));

  expect(fails(`${commit("ghost")} --no-verify; git push`)).toContain("flywheel ledger pull");
  passes(`git reset -q --hard HEAD^; ${commit("none")}`);
  writeFileSync(ledger, readFileSync(ledger, "utf8").replace("Build a", "Build A"));
  expect(fails("git push")).toMatch(/T10.*\n {2}fix: flywheel ledger restore/);
});

test("what a drive lands can be pushed, though its unit is planned again", async () => {
  const { ok, passes, git } = await setUp(["a"]);
  await ok("init", "--git-hooks");
  await ok("drive");
  await ok("log", "--task", "a", "--kind", "planned", "--replan");
  passes("git push");
  expect(git("ls-tree", "--name-only", "origin/main")).toContain("a.txt");
});

test("the user's hooks keep their arguments, their input and their say, in any language", async () => {
  const { ok, passes, fails, program, noted, read, git } = await setUp();
  const own = '#!/usr/bin/env bash\nset -eu\n{ echo "$1"; cat; } > "$NOTES/push"\nexit 0';
  program(".git/hooks/pre-push", own);
  program(
    ".git/hooks/commit-msg",
    `#!/usr/bin/env node
fs = require("fs");
fs.writeFileSync(process.env.NOTES + "/name", require("path").basename(process.argv[1]));
process.exit(fs.readFileSync(process.argv[2], "utf8").includes("WIP") ? 1 : 0);`,
  );
  expect(await ok("init", "--git-hooks")).toContain("updated: .git/hooks/commit-msg\nupdated: .git/hooks/pre-push");
  expect(await ok("init", "--git-hooks")).not.toMatch(/added|updated/);
  expect(read(".git/hooks/pre-push").replace(/# flywheel:pre-push:start.*:end\n/s, "")).toBe(own);

  fails(BARE_COMMIT);
  fails(`${commit("none")} -m WIP`);
  passes(`${commit("none")}; git push`);
  expect(noted("name")).toBe("commit-msg");
  const [now, before] = git("rev-parse", "HEAD", "HEAD^").split("\n");
  expect(noted("push")).toBe(`origin\nrefs/heads/main ${now} refs/heads/main ${before}\n`);
  passes("git push");
  expect(noted("push")).toBe("origin\n");
});

test("a shared core.hooksPath whose hooks are links to one script is enforced in this repository alone", async () => {
  const { ok, passes, fails, program, noted, outside, git } = await setUp(["a"]);
  const hooks = join(outside, "hooks");
  program("../hooks/any", '#!/bin/sh\nbasename "$0" >> "$NOTES/ran"\n');
  for (const name of ["commit-msg", "pre-push"]) symlinkSync("any", join(hooks, name));
  passes("git config --global core.hooksPath '~/../hooks'");
  expect(await ok("init", "--git-hooks")).toMatch(/outside this repository.*layer git-hooks: installed/s);

  fails(BARE_COMMIT);
  expect(fails(`${commit("a")}; git push`)).toContain("S1");
  git("clone", "-q", "-c", "user.name=T", "-c", "user.email=t@example.invalid", "../origin", "../other");
  passes(`cd ../other; ${BARE_COMMIT}; git push`);
  expect(noted("ran")).toBe("commit-msg\ncommit-msg\npre-push\n");
});

test("with husky the hooks outlast its install, and leave a teammate with no flywheel alone", async () => {
  const { ok, passes, fails, write, noted, git } = await setUp(["a"]);
  const husky = `node '${HUSKY}'`;
  passes(husky);
  write({ ".husky/commit-msg": 'echo ran >> "$NOTES/husky"\n' });
  expect(await ok("init", "--git-hooks")).toContain("updated: .husky/commit-msg\nadded: .husky/pre-push");
  passes(husky);
  expect(git("config", "core.hooksPath")).toBe(".husky/_");

  expect(fails(BARE_COMMIT)).toContain("no Flywheel-Task trailer");
  passes(`git add .husky; ${commit("none")}; git push`);
  expect(fails(`${commit("a")}; git push`)).toContain("S1");
  git("clone", "-q", "-c", "user.name=T", "-c", "user.email=t@example.invalid", "../origin", "../mate");
  expect(passes(`cd ../mate; ${husky}; ${BARE_COMMIT}; git push -q`)).toBe("");
  expect(noted("husky")).toBe("ran\nran\nran\n");
});

test("a hook warns and lets work through once flywheel has moved", async () => {
  const { ok, passes, read, write } = await setUp();
  await ok("init", "--git-hooks");
  write({ ".git/flywheel-git-hook": read(".git/flywheel-git-hook").replace("run.js", "gone.js") });
  expect(passes(BARE_COMMIT)).toContain("checked nothing; run flywheel init --git-hooks");
  expect(await ok("init")).not.toContain("layer git-hooks");
  expect(await ok("init", "--git-hooks")).toContain("updated: .git/flywheel-git-hook");
});

test("hooks that are turned off stay off, and then no layer is installed", async () => {
  const { exits, write, git, dir } = await setUp();
  mkdirSync(join(dir, ".git/hooks"), { recursive: true });
  write({ ".git/hooks/pre-push": "#!/bin/sh\nexit 1\n" });
  expect(await exits(1, "init", "--hooks", "--git-hooks")).toContain("git does not run it");
  git("config", "core.hooksPath", "/dev/null");
  expect(await exits(1, "init", "--git-hooks")).toContain("turns hooks off");
  expect([".claude", ".git/hooks/commit-msg"].filter((path) => existsSync(join(dir, path)))).toEqual([]);
});
