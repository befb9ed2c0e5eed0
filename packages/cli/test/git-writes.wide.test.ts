import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openRecord } from "@flywheel-factory/controller/record";
import { expect, test } from "vitest";
import { pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";

/** A factory with no sandbox, where each unit's worker runs its own script. `$GIT` goes round the guard. */
async function unconfined(scripts) {
  const cases = Object.entries(scripts).map(([task, script]) => `${task}) ${script} ;;`);
  const factory = await plannedFactory(Object.keys(scripts), {
    script: `GIT=\${PATH#*:}/git; ${WRITE}; case $FLYWHEEL_TASK in ${cases.join("\n")} esac`,
    config: { sandbox: { mode: "off" } },
  });
  const signals = () => Object.fromEntries(factory.events("signal").map(({ task, note }) => [task, note]));
  return { ...factory, signals };
}

test("the guard refuses a worker's commit, and without the guard no run starts", async () => {
  const { ok, start, notes, outside, events } = await unconfined({ a: 'git commit -am x 2> "$NOTES/said"; true' });
  writeFileSync(join(outside, "file"), "");
  const unguarded = await start(["run", "a"], { env: { XDG_STATE_HOME: join(outside, "file") } });
  expect(unguarded).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("the git guard cannot be set up") });
  expect(events("dispatched")).toEqual([]);

  await ok("run", "a", "--worktree");
  expect(readFileSync(join(notes, "said"), "utf8")).toContain("git commit is refused");
  expect(events("signal")).toEqual([]);
});

test("a write that went round the guard is a signal, which stands until the unit is planned again", async () => {
  const { ok, signals, events, dir } = await unconfined({
    commits: "$GIT add -A; $GIT commit -qm mine",
    switches: "$GIT switch -qc other",
    stages: "$GIT add -A",
    stashes: "$GIT stash -qu",
    tags: "$GIT tag -f v1",
    here: "$GIT commit --allow-empty -qm mine",
  });
  for (const task of ["commits", "switches", "stages", "stashes", "tags"]) await ok("run", task, "--worktree");
  expect(await ok("run", "here")).toContain("here r1 signal git-write (the worker moved HEAD");
  expect(signals()).toEqual({
    commits: expect.stringMatching(/^the worker moved HEAD from fw\/commits at \w{7} to fw\/commits at \w{7}$/),
    switches: expect.stringContaining(" to other at "),
    stages: "the worker changed the index",
    stashes: "the worker changed the stash",
    tags: "the worker changed the tag v1",
    here: expect.stringContaining("from main at"),
  });
  expect(events().slice(-2)).toMatchObject([{ kind: "signal", more: 1 }, { kind: "finished" }]);

  const record = await openRecord({ dir });
  await ok("run", "tags");
  expect(record.floor().unit("tags").signals[0]).toEqual({ signal: "git-write", attempt: "r1", note: signals().tags });
  await ok("log", "--task", "tags", "--kind", "planned", "--replan");
  expect(record.floor().unit("tags").signals).toEqual([]);
});

test("what a person does meanwhile is not laid to a worker, in a cell or in their own checkout", async () => {
  const looks = "touch README.md; git status; git stash list; git tag -l; git branch -a";
  const ownRepository = '(cd "$(mktemp -d "$NOTES/XXXXXX")"; git clone -q "$OLDPWD" .; git tag v1; git switch -c x)';
  const script = (task) => `${looks}; ${ownRepository}; ${pauseAt(task)}`;
  const factory = await unconfined({ cell: script("cell"), here: script("here") });
  const { ok, git, write, dir, signals } = factory;
  const runs = [ok("run", "cell", "--worktree"), ok("run", "here")];
  await Promise.all(["cell", "here"].map((task) => reached(factory, task)));

  git("commit", "--allow-empty", "-m", "Mine");
  git("tag", "v1");
  git("fetch", realpathSync(dir), "refs/heads/main:refs/tags/fetched");
  write({ "README.md": "stashed\n" });
  git("stash");
  write({ "README.md": "staged\n" });
  git("add", "README.md");
  for (const task of ["cell", "here"]) resume(factory, task);
  await Promise.all(runs);
  expect(signals()).toEqual({});
});

test("an attempt whose process was killed is checked too", async () => {
  const factory = await unconfined({ a: `$GIT add -A; ${pauseAt("a")}` });
  const running = factory.flywheel("run", "a", "--worktree");
  await reached(factory, "a");
  running.kill("SIGKILL");
  await factory.exits(4, "wait", "a");
  await factory.ok("retry", "a");
  expect(factory.signals()).toEqual({ a: "the worker changed the index" });
});
