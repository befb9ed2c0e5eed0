import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createRepo, eventually } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, it } from "vitest";
import { branchTip, openRepository } from "../index.js";
import { commitTree } from "./commit-tree.js";
import { readObject, treeOf } from "./objects.js";
import { setOwnRefs } from "./own-refs.js";
import { changedPaths } from "./trees.js";

const BUILT = new URL("../../dist/index.js", import.meta.url).href;

it("reads objects of any size for many callers, and sees those made or packed since it started", async () => {
  const user = createRepo({ empty: "" });
  const repo = await openRepository(user.dir);
  expect(await readObject(repo, "HEAD:big")).toBeUndefined();
  const big = randomBytes(300_000);
  user.write({ big });
  const commit = user.commit({});
  user.git("gc", "--quiet");
  const [whole, empty, cut] = await Promise.all([
    readObject(repo, `${commit}:big`),
    readObject(repo, `${commit}:empty`),
    readObject(repo, `${commit}:big`, 10),
  ]);
  expect([whole?.content?.equals(big), empty?.content?.length]).toEqual([true, 0]);
  expect(cut).toMatchObject({ size: big.length, content: undefined });
  expect(await treeOf(repo, commit)).toBe(user.git("rev-parse", "HEAD^{tree}"));
});

it("stores commits that git finds sound, and none whose parent or tree is missing", async () => {
  const user = createRepo({ a: "" });
  const repo = await openRepository(user.dir);
  const [parent, tree] = [user.git("rev-parse", "HEAD"), user.git("rev-parse", "HEAD^{tree}")];
  const commit = await commitTree(repo, { tree, parent, message: "Wörk\n\nparent of none" });
  expect(user.git("log", "-1", "--format=%T %P %an %s|%b", commit)).toBe(
    `${tree} ${parent} flywheel Wörk|parent of none\n`,
  );
  const missing = "1".repeat(parent.length);
  for (const wrong of [{ parent: missing }, { parent: tree }, { tree: missing }, { tree: parent }]) {
    await expect(commitTree(repo, { tree, parent, message: "Work", ...wrong })).rejects.toMatchObject({ code: "git" });
  }
  expect(user.git("fsck", "--strict", "--no-dangling")).toBe("");
});

it("never gives an old answer about a branch", async () => {
  const user = createRepo({ a: "" });
  const repo = await openRepository(user.dir);
  const base = String(await branchTip(repo, "main"));
  expect(await changedPaths(repo, base, "main")).toEqual([]);
  const next = user.commit({ b: "" });
  expect([await branchTip(repo, "main"), await changedPaths(repo, base, "main")]).toEqual([next, ["b"]]);
  user.git("pack-refs", "--all");
  expect([await branchTip(repo, "main"), await branchTip(repo, "main~1")]).toEqual([next, undefined]);
});

it("fails only the write that git refuses", async () => {
  const user = createRepo({ a: "" });
  const repo = await openRepository(user.dir);
  const commit = user.git("rev-parse", "HEAD");
  const writes = ["one", "main/under", "two"].map((name) => setOwnRefs(repo, [`refs/heads/${name}`], commit));
  expect(await Promise.allSettled(writes)).toMatchObject([
    { status: "fulfilled" },
    { reason: { message: expect.stringContaining("while a branch is named main") } },
    { status: "fulfilled" },
  ]);
  expect(user.git("branch", "--format=%(refname:short)")).toBe("main\none\ntwo");
});

it("gives up a write, and its lock, when its caller is killed", async () => {
  const user = createRepo({ a: "" });
  const script = `
    const repo = await (await import(${JSON.stringify(BUILT)})).openRepository(".");
    await repo.standby.refs(async (ask) => {
      await ask("start\\0");
      await ask("update refs/heads/late\\0HEAD\\0\\0prepare\\0");
      process.kill(process.pid, "SIGKILL");
    });`;
  const { signal } = await execa("node", ["--input-type=module", "-e", script], { cwd: user.dir, reject: false });
  expect(signal).toBe("SIGKILL");
  await eventually(() => expect(existsSync(join(user.dir, ".git/refs/heads/late.lock"))).toBe(false));
  expect(user.git("branch", "--list", "late")).toBe("");
});
