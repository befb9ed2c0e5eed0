import { readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { expect, it } from "vitest";
import { openRepository, snapshot } from "../index.js";
import { listFiles } from "./trees.js";

async function filesOf(user, options = {}) {
  const repo = await openRepository(user.dir);
  return listFiles(
    repo,
    (await snapshot(repo, { dir: user.dir, message: "Snapshot", ref: "refs/x/1", ...options })).commit,
  );
}

it("commits what is not ignored, in its own name, and leaves the index and HEAD alone", async () => {
  const user = createRepo({ ".gitignore": "*.log", edited: "1", gone: "" });
  const parent = user.git("rev-parse", "HEAD");
  user.git("config", "commit.gpgsign", "true");
  user.write({ edited: "2", new: "", "a.log": "", ".git/index.lock": "", ".git/refs/x/1.lock": "" });
  rmSync(join(user.dir, "gone"));
  const index = readFileSync(join(user.dir, ".git/index"));
  expect(await filesOf(user, { parent })).toEqual([".gitignore", "edited", "new"]);
  expect(user.git("log", "-1", "--format=%an <%ae> %P %s", "refs/x/1")).toBe(
    `flywheel <flywheel@localhost> ${parent} Snapshot`,
  );
  expect([readFileSync(join(user.dir, ".git/index")), user.git("rev-parse", "HEAD")]).toEqual([index, parent]);
});

it("works before the first commit, with or without files", async () => {
  const user = createRepo();
  expect(await filesOf(user, { leaveOut: [".state"] })).toEqual([]);
  user.write({ "node_modules/a": "" });
  expect(await filesOf(user)).toEqual([]);
  user.write({ a: "" });
  expect(await filesOf(user)).toEqual(["a"]);
});

it("sees an edit of the same size made in the second that the index was written", async () => {
  const user = createRepo();
  const backdate = (path) => utimesSync(join(user.dir, path), 1e9, 1e9);
  user.git("config", "core.trustctime", "false");
  user.write({ a: "1" });
  backdate("a");
  user.git("add", "a");
  user.write({ a: "2" });
  backdate("a");
  backdate(".git/index");
  await filesOf(user);
  expect(user.git("show", "refs/x/1:a")).toBe("2");
});

it("leaves named root entries as the index has them, ignored or not", async () => {
  const user = createRepo({ ".gitignore": ".ignored", ".state/kept": "old" });
  user.write({ ".state/kept": "new", ".state/more": "", ".ignored/a": "", "view.md": "", "sub/view.md": "" });
  expect(await filesOf(user, { leaveOut: [".state", ".ignored", "view.md"] })).toEqual([
    ".gitignore",
    ".state/kept",
    "sub/view.md",
  ]);
  expect(user.git("show", "refs/x/1:.state/kept")).toBe("old");
});

it("keeps the files of nested repositories, with or without a commit", async () => {
  const user = createRepo({ a: "" });
  user.write({ "one/a": "", "one/deep/b": "", "two/c": "" });
  for (const dir of ["one", "one/deep", "two", "empty"]) user.git("init", "-q", dir);
  user.git(
    "-C",
    "two",
    "-c",
    "user.name=T",
    "-c",
    "user.email=t@example.invalid",
    "commit",
    "-qm",
    "x",
    "--allow-empty",
  );
  expect(await filesOf(user)).toEqual(["a", "one/a", "one/deep/b", "two/c"]);
});

it("keeps installed packages out though nothing ignores them, and follows those that are tracked", async () => {
  const user = createRepo({ "vendor/node_modules/kept.js": "old" });
  user.write({ "node_modules/a/index.js": "", "app/node_modules/b.js": "", "vendor/node_modules/kept.js": "new" });
  expect(await filesOf(user)).toEqual(["vendor/node_modules/kept.js"]);
  expect(user.git("show", "refs/x/1:vendor/node_modules/kept.js")).toBe("new");
});

it("takes a whole linked worktree from its subfolder, and refuses another repository", async () => {
  const user = createRepo({ "sub/a": "" });
  user.git("worktree", "add", "-q", "../linked");
  user.write({ "../linked/b": "" });
  expect(await filesOf(user, { dir: join(user.outside, "linked/sub") })).toEqual(["b", "sub/a"]);
  await expect(filesOf(user, { dir: createRepo().dir })).rejects.toThrow("is not a checkout of");
});
