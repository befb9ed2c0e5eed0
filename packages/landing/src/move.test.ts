import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRepo, eventually } from "@flywheel-factory/testing";
import { openRepository } from "@flywheel-factory/workcell";
import { execa, execaSync } from "execa";
import { describe, expect, it } from "vitest";
import { findObstacle, moveBranch, recoverMove } from "./index.js";

const BACKUP = "refs/x/backup";
const ODD = 'é "odd"\n*';

/** A checkout of main, and a move that edits, adds and deletes files and swaps a file with a folder each way. */
async function setUp() {
  const user = createRepo(
    { ".gitignore": "*.log\n", edit: "old\n", gone: "gone\n", other: "other\n", file: "f", "dir/a": "a" },
    "my répo",
  );
  const env = { GIT_CONFIG_GLOBAL: "/dev/null" };
  const sh = (script) => execaSync("sh", ["-ec", script], { cwd: user.dir, env }).stdout;
  const from = user.git("rev-parse", "HEAD");
  sh("rm -r gone file dir; echo log > new.log; ln -s other link; git add -f new.log");
  const to = user.commit({ edit: "new text\n", "sub/add": "added\n", "file/b": "b", dir: "d", [ODD]: "odd\n" });
  user.git("reset", "-q", "--hard", from);
  const repo = await openRepository(user.dir);
  const tip = () => user.git("rev-parse", "main");
  const status = () => user.git("status", "--porcelain", "--ignored");
  return { user, sh, repo, tip, status, from, to, move: { branch: "main", from, to } };
}

describe("moveBranch", () => {
  it("brings the checkout along, and keeps the user's other work", async () => {
    const { user, sh, repo, move, tip, status } = await setUp();
    sh("echo staged > other; git add other; echo edited > other; touch mine; touch -t 200101010000 edit");
    expect(await findObstacle(repo, move)).toBeUndefined();
    expect(await moveBranch(repo, move)).toEqual({ kind: "moved" });
    expect([tip(), status(), user.read("edit")]).toEqual([move.to, "MM other\n?? mine", "new text\n"]);
  });

  it("moves a branch that is not checked out, or is in a linked worktree", async () => {
    const { user, sh, repo, move, status } = await setUp();
    sh("git branch idle; git worktree add -q ../linked; echo mine > edit");
    for (const branch of ["idle", "linked"])
      expect(await moveBranch(repo, { ...move, branch })).toEqual({ kind: "moved" });
    expect([user.git("rev-parse", "idle"), user.read("../linked/edit"), status()]).toEqual([
      move.to,
      "new text\n",
      " M edit",
    ]);
  });

  it("is stale once the branch has moved or gone, when obstacles are still told apart", async () => {
    const { user, repo, move, tip } = await setUp();
    const theirs = user.commit({ other: "theirs", edit: "theirs" });
    expect([await moveBranch(repo, move), tip()]).toEqual([{ kind: "stale" }, theirs]);
    expect(await moveBranch(repo, { ...move, branch: "none" })).toEqual({ kind: "stale" });
    user.write({ other: "mine" });
    expect(await findObstacle(repo, move)).toBeUndefined();
    user.write({ edit: "mine" });
    expect(await findObstacle(repo, move)).toMatchObject({ paths: ["edit"] });
  });

  it("lets one of two racing moves win", async () => {
    const { user, repo, move, status } = await setUp();
    const rival = user.git("commit-tree", "-p", move.from, "-m", "Rival", `${move.to}^{tree}`);
    const results = await Promise.all([moveBranch(repo, move), moveBranch(repo, { ...move, to: rival })]);
    expect([results.map(({ kind }) => kind).sort(), status()]).toEqual([["moved", "stale"], ""]);
  });

  it.each([
    ["echo mine > edit", "your uncommitted changes to edit would be overwritten"],
    ["echo mine > edit; git add edit; echo old > edit", "changes to edit"],
    ["git update-index --assume-unchanged edit; echo mine > edit", "changes to edit"],
    ["chmod +x edit", "changes to edit"],
    ["rm edit", "changes to edit"],
    ["git rm -q --cached edit", "changes to edit"],
    ["echo mine > gone", "changes to gone"],
    ["mkdir sub; echo mine > sub/add", "your untracked sub/add would be overwritten"],
    ["echo mine > new.log", "untracked new.log"],
    ["echo mine > sub", "untracked sub "],
    ["ln -s .. sub", "untracked sub "],
    ["ln -s nowhere link", "untracked link"],
    ["echo mine > dir/mine.log", "untracked dir/mine.log"],
    ["echo mine | tee é\\ \\\"odd\\\"'\n*'", 'untracked é "odd" *'],
    ["git rev-parse HEAD > .git/MERGE_HEAD", "a merge is in progress"],
    ["GIT_SEQUENCE_EDITOR='echo break >' git rebase -qi HEAD", "a rebase is in progress"],
    ["touch .git/index.lock", "another git command holds"],
  ])("waits, changing nothing, after: %s", async (script, reason) => {
    const { user, sh, repo, move, tip } = await setUp();
    sh(script);
    const everything = () => [
      sh("find . -name .git -prune -o -type f -exec cksum {} + -o -print"),
      readFileSync(join(user.dir, ".git/index")),
    ];
    const before = everything();
    const obstacle = await findObstacle(repo, move);
    expect(obstacle).toMatchObject({ checkout: user.dir, reason: expect.stringContaining(reason) });
    expect(await moveBranch(repo, move)).toEqual({ kind: "obstructed", obstacle });
    expect([tip(), ...everything()]).toEqual([move.from, ...before]);
  });

  it.each([
    "echo new text > edit",
    "echo new text > edit; git add edit",
    "mkdir sub; echo added > sub/add; echo log > new.log; ln -s other link",
    "rm gone",
    "rm -r file dir; mkdir file; printf b > file/b; printf d > dir",
    "mkdir -p sub/add",
    "git config core.autocrlf true; rm edit; git checkout edit",
    "git config core.fileMode false; chmod +x edit",
    "git sparse-checkout set --no-cone /other",
  ])("goes ahead after: %s", async (script) => {
    const { sh, repo, move, tip, status } = await setUp();
    sh(script);
    expect(await moveBranch(repo, move)).toEqual({ kind: "moved" });
    expect([tip(), status()]).toEqual([move.to, ""]);
  });

  it("waits for an editor that holds the index for a moment", async () => {
    const { sh, repo, move } = await setUp();
    sh("touch .git/index.lock");
    const moving = moveBranch(repo, move);
    await sleep(100);
    sh("rm .git/index.lock");
    expect(await moving).toEqual({ kind: "moved" });
  });

  it("puts everything back if git fails half way", async () => {
    const { user, sh, repo, move, tip, status } = await setUp();
    user.write({ ".git/info/attributes": "sub/add filter=broken" });
    sh("git config filter.broken.smudge false; git config filter.broken.required true; echo log > new.log");
    expect(await moveBranch(repo, move)).toMatchObject({ obstacle: { reason: expect.stringContaining("filter") } });
    expect([tip(), status()]).toEqual([move.from, "!! new.log"]);
  });
});

describe("recoverMove", () => {
  const LOCKS = "touch .git/index.lock .git/HEAD.lock; echo $TO > .git/refs/heads/main.lock";
  const FOLLOWED = "git read-tree -m -u HEAD $TO";
  const HALF_WRITTEN = "rm gone; mkdir sub; echo added > sub/add; printf 'new t' > edit";

  async function crashed(script) {
    const scene = await setUp();
    scene.sh(`TO=${scene.to}; echo mine > other; ${script}`);
    return { ...scene, outcome: await recoverMove(scene.repo, scene.move, BACKUP) };
  }

  it.each([
    `${HALF_WRITTEN}; ${LOCKS}`,
    "rm edit",
    ": > edit",
    `cp .git/index ../index; ${FOLLOWED}; cp ../index .git/index`,
    FOLLOWED,
    `${FOLLOWED}; git update-ref HEAD $TO; touch .git/HEAD.lock`,
  ])("finishes a move that got as far as: %s", async (script) => {
    const { sh, outcome, tip, to, status } = await crashed(script);
    expect([outcome, tip(), status(), sh("find .git -name '*.lock' ! -path '*/flywheel/*'")]).toEqual([
      "moved",
      to,
      " M other",
      "",
    ]);
  });

  it("abandons a move that had written nothing, and frees its locks", async () => {
    const { outcome, repo, move, tip, status } = await crashed(LOCKS);
    expect([outcome, tip(), status()]).toEqual(["abandoned", move.from, " M other"]);
    expect(await moveBranch(repo, move)).toEqual({ kind: "moved" });
  });

  it("knows a move that others have built on", async () => {
    expect((await crashed("git merge -q $TO; git commit -qam later")).outcome).toBe("moved");
  });

  it("keeps an edit made on top of a checkout that had followed", async () => {
    const { user, outcome, status } = await crashed(`${FOLLOWED}; echo more >> edit`);
    expect([outcome, status(), user.read("edit")]).toEqual(["moved", " M edit\n M other", "new text\nmore\n"]);
  });

  it("takes its files out, after a backup, when the user's edit now stands in the way", async () => {
    const { user, outcome, tip, from, status } = await crashed(`${HALF_WRITTEN}; echo mine > file`);
    expect([outcome, tip(), status()]).toEqual(["abandoned", from, " M file\n M other"]);
    expect([user.git("show", `${BACKUP}:edit`), existsSync(join(user.dir, "sub"))]).toEqual(["new t", false]);
  });

  it("takes its files out when the branch has gone elsewhere", async () => {
    const { outcome, status } = await crashed(`${FOLLOWED}; git commit -qm theirs other`);
    expect([outcome, status()]).toEqual(["abandoned", ""]);
  });

  it("leaves the lock of a commit that the user is writing", async () => {
    const { user, sh, repo, move } = await setUp();
    sh(`${HALF_WRITTEN}; cp .git/index .git/index.lock`);
    await expect(recoverMove(repo, move, BACKUP)).rejects.toMatchObject({ code: "busy" });
    expect([existsSync(join(user.dir, ".git/index.lock")), user.read("edit")]).toEqual([true, "new t"]);
  });

  function startMover({ user, move }) {
    const program = `
      const [landing, workcell, dir, move] = process.argv.slice(1);
      const { moveBranch } = await import(landing);
      const repo = await (await import(workcell)).openRepository(dir);
      console.log();
      await moveBranch(repo, JSON.parse(move));`;
    const built = ["landing", "workcell"].map((name) => new URL(`../../${name}/dist/index.js`, import.meta.url).href);
    return execa(process.execPath, ["--input-type=module", "-e", program, ...built, user.dir, JSON.stringify(move)], {
      reject: false,
    });
  }

  it.each(["the mover", "the mover and its git"])("finishes after kill -9 of %s in mid-checkout", async (victims) => {
    const scene = await setUp();
    const { user, repo, move, tip, status } = scene;
    // This filter holds git up at the last file, and tells its pid.
    user.write({ ".git/info/attributes": "sub/add filter=pause" });
    user.git("config", "filter.pause.smudge", "echo $PPID > ../git.pid; until [ -e ../go ]; do sleep 0.05; done; cat");
    const mover = startMover(scene);
    await eventually(() => expect(user.read("../git.pid")).toMatch(/\d\n/));
    mover.kill("SIGKILL");
    if (victims.endsWith("git")) process.kill(-Number(user.read("../git.pid")), "SIGKILL");
    await mover;
    const recovery = recoverMove(repo, move, BACKUP);
    writeFileSync(join(user.outside, "go"), "");
    expect([await recovery, tip(), status()]).toEqual(["moved", move.to, ""]);
  });

  it("leaves a clean checkout at one end or the other, whenever the kill comes", async () => {
    const scene = await setUp();
    const { user, repo, move, tip, status } = scene;
    for (let delay = 0; delay < 120; delay += 10) {
      const mover = startMover(scene);
      await once(mover.stdout, "data");
      await sleep(delay);
      mover.kill("SIGKILL");
      await mover;
      const outcome = await recoverMove(repo, move, BACKUP);
      expect([tip(), status()]).toEqual([outcome === "moved" ? move.to : move.from, ""]);
      user.git("reset", "-q", "--hard", move.from);
    }
  });
});
