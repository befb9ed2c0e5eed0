import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo, tempDir } from "@flywheel-factory/testing";
import { afterEach, describe, expect, it, vi } from "vitest";
import { branchTip, openRepository, resolveCommit } from "../index.js";
import { conflictMarkers } from "../internal.js";
import { createBranch, currentBranch, defaultBranch, deleteRefs, isAncestor } from "./refs.js";
import { requireGitVersion } from "./repository.js";
import { changedPaths, listFiles, treeWithout, uncommittedPaths } from "./trees.js";

const ODD = 'é "odd"\n*.txt';
afterEach(() => vi.unstubAllEnvs());

async function setUp(files = { "a.txt": "a\n" }) {
  const user = createRepo(files, "my répo\n日本");
  return { user, repo: await openRepository(user.dir), start: user.git("rev-parse", "HEAD") };
}

describe("openRepository", () => {
  it("finds the main checkout from a subfolder or a linked worktree, whatever GIT_DIR says", async () => {
    const { user } = await setUp({ "src/a.txt": "a" });
    user.git("worktree", "add", "-q", "../linked");
    vi.stubEnv("GIT_DIR", "/nowhere");
    for (const dir of [join(user.dir, "src"), join(user.outside, "linked/src")]) {
      expect(await openRepository(dir)).toMatchObject({ root: user.dir, commonDir: join(user.dir, ".git") });
    }
  });

  it("finds a submodule's checkout from its linked worktree", async () => {
    const outer = createRepo({ a: "" });
    outer.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", createRepo({ b: "" }).dir, "sub");
    outer.git("-C", "sub", "worktree", "add", "-q", join(outer.outside, "linked"));
    expect((await openRepository(join(outer.outside, "linked"))).root).toBe(join(outer.dir, "sub"));
  });

  it("says why a folder will not do", async () => {
    const user = createRepo();
    user.git("init", "-q", "--bare", "../bare");
    const causes = {
      [join(user.outside, "gone")]: "there is no folder",
      [user.outside]: "not in a git repository",
      [join(user.outside, "bare")]: "bare repository",
      [join(user.dir, ".git")]: "inside a git directory",
    };
    for (const [dir, cause] of Object.entries(causes)) {
      await expect(openRepository(dir)).rejects.toMatchObject({
        code: "no-repository",
        message: expect.stringContaining(cause),
      });
    }
  });

  it("says when git is missing or too old", async () => {
    const { repo } = await setUp();
    await requireGitVersion(repo);
    const bin = tempDir();
    vi.stubEnv("PATH", bin);
    await expect(openRepository(repo.root)).rejects.toThrow("git is not installed");
    writeFileSync(join(bin, "git"), "#!/bin/sh\necho git version 2.37.9", { mode: 0o755 });
    await expect(requireGitVersion(repo)).rejects.toThrow("2.37.9 is too old");
  });
});

describe("refs", () => {
  it("reads a revision or a branch as nothing but that", async () => {
    const { user, repo, start } = await setUp();
    const next = user.commit({});
    expect(await resolveCommit(repo, "main~1")).toBe(start);
    for (const text of ["--all", "-h", "^main", "nope", "", "HEAD:a.txt"])
      expect(await resolveCommit(repo, text)).toBeUndefined();
    expect([await branchTip(repo, "main"), await branchTip(repo, "main~1")]).toEqual([next, undefined]);
    expect([await isAncestor(repo, start, next), await isAncestor(repo, next, start)]).toEqual([true, false]);
    await expect(isAncestor(repo, "nope", start)).rejects.toMatchObject({ code: "git" });
  });

  it("knows the current and the default branch", async () => {
    const { user, repo } = await setUp();
    user.git("branch", "master");
    expect([await currentBranch(repo), await defaultBranch(repo)]).toEqual(["main", "main"]);
    user.git("branch", "-m", "main", "trunk");
    expect(await defaultBranch(repo)).toBe("master");
    user.git("branch", "-m", "master", "fw/a");
    expect(await defaultBranch(repo)).toBe("trunk");
    user.git("branch", "other");
    user.git("checkout", "-q", "--detach");
    expect([await currentBranch(repo), await defaultBranch(repo)]).toEqual([undefined, undefined]);
    user.git("update-ref", "refs/remotes/origin/release/1", "HEAD");
    user.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/release/1");
    expect(await defaultBranch(repo)).toBe("release/1");
  });

  it("makes a branch without running hooks, and refuses a bad name", async () => {
    const { user, repo, start } = await setUp();
    mkdirSync(join(user.dir, ".git/hooks"), { recursive: true });
    writeFileSync(join(user.dir, ".git/hooks/reference-transaction"), "#!/bin/sh\nexit 1", { mode: 0o755 });
    await createBranch(repo, "feature/é", start);
    expect(await branchTip(repo, "feature/é")).toBe(start);
    for (const name of ["a b", "-D", "a..b", "HEAD", "@", "@{-1}", ""]) {
      await expect(createBranch(repo, name, start)).rejects.toThrow("not a valid branch name");
    }
  });

  it("deletes a ref or all under it, and no other", async () => {
    const { user, repo } = await setUp();
    for (const ref of ["a/1", "a/2", "ab/1", "c"]) user.git("update-ref", `refs/x/${ref}`, "HEAD");
    await deleteRefs(repo, []);
    await deleteRefs(repo, ["refs/x/a", "refs/x/c", "refs/x/none"]);
    expect(user.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main\nrefs/x/ab/1");
  });
});

describe("trees", () => {
  it("lists changed paths unquoted, with both sides of a rename", async () => {
    const { user, repo, start } = await setUp();
    user.git("mv", "a.txt", ODD);
    expect(await changedPaths(repo, start, user.commit({}))).toEqual(["a.txt", ODD]);
    expect(await changedPaths(repo, undefined, start)).toEqual(["a.txt"]);
  });

  it("lists uncommitted paths and files", async () => {
    const { user, repo } = await setUp({ ".gitignore": "*.log", edited: "", gone: "" });
    user.write({ edited: "x", staged: "", [`new/${ODD}`]: "", "a.log": "" });
    user.git("add", "staged");
    rmSync(join(user.dir, "gone"));
    expect((await uncommittedPaths(repo, user.dir)).sort()).toEqual(["edited", "gone", `new/${ODD}`, "staged"]);
    expect((await listFiles(repo)).sort()).toEqual([".gitignore", "edited", "gone", `new/${ODD}`, "staged"]);
    expect(await listFiles(repo, "HEAD")).toEqual([".gitignore", "edited", "gone"]);
  });

  it("drops root entries from a tree, and only those", async () => {
    const { user, repo, start } = await setUp({ [ODD]: "", "sub/ü.md": "" });
    const commit = user.commit({ ".state/x": "", "ü.md": "" });
    expect(await treeWithout(repo, commit, [".state", "ü.md"])).toBe(user.git("rev-parse", `${start}^{tree}`));
  });

  it("finds the conflict markers that a change adds", async () => {
    const conflict = "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n";
    const fixture = `${"a line that stays\n".repeat(20)}${conflict}`;
    const { user, repo, start } = await setUp({ moved: fixture, edited: `x\n${conflict}`, resolved: conflict });
    user.git("mv", "moved", "elsewhere");
    const to = user.commit({
      [ODD]: `other\n${conflict}`.replaceAll("\n", "\r\n"),
      half: "b\n>>>>>>> theirs\n",
      "title.md": "Heading\n=======\n",
      edited: `y\n${conflict}`,
      resolved: "a\n",
    });
    expect(await conflictMarkers(repo, start, to)).toEqual(["half", ODD]);
    expect(await conflictMarkers(repo, undefined, start)).toEqual(["edited", "moved", "resolved"]);
  });
});
