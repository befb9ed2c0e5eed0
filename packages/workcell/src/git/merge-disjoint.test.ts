import { createRepo } from "@flywheel-factory/testing";
import { execaSync } from "execa";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openRepository } from "../index.js";
import { mergeDisjoint } from "../internal.js";

/** Each character is one byte. Some names sort differently as a folder, one is no UTF-8, and some clash as a file. */
const PATHS = ["a", "a-b", "a.b/c", "a/b", "a/c", "a/d/e", "a/d/f", "g/b", "g/c", "g/d/e", "h", "t\tab", "\xff/x"];
const text = (name) => Array.from({ length: 20 }, (_, line) => `${name} ${line}\n`).join("");
const put = (path, name = path, mode = "100644") => `M ${mode} inline ${path}\ndata <<END\n${text(name)}END\n`;

async function setUp() {
  const user = createRepo({ start: "" });
  const repo = await openRepository(user.dir);
  const git = (args, input) => execaSync("git", args, { cwd: user.dir, input, reject: false });
  /** Both merges of two sides, each of which is a list of `git fast-import` commands. */
  return async (base, ours, theirs) => {
    const commit = (name, changes, from) =>
      `reset refs/${name}\ncommit refs/${name}\ncommitter T <t@t> 0 +0000\ndata 0\n${from ?? ""}${changes.join("")}\n`;
    const from = "from refs/base\n";
    const stream = commit("base", base) + commit("ours", ours, from) + commit("theirs", theirs, from);
    expect(git(["fast-import", "--quiet", "--force"], Buffer.from(stream, "latin1")).stderr).toBe("");
    const trees = user.git("rev-parse", ...["base", "ours", "theirs"].map((name) => `refs/${name}^{tree}`));
    const byGit = git(["merge-tree", "--write-tree", "refs/ours", "refs/theirs"]);
    return { tree: await mergeDisjoint(repo, ...trees.split("\n")), byGit: byGit.exitCode ? "conflict" : byGit.stdout };
  };
}

it("merges changes to different paths, of every kind of entry, as git does", async () => {
  const merge = await setUp();
  const { tree, byGit } = await merge(
    [put("a/b"), put("a/c"), put("a/d/e"), put("h")],
    [put("a/b", "new"), put("a-b"), put("\xff/x"), "D h\n"],
    [put("a/c", "a/c", "100755"), put("\xff/y", "y", "120000"), `M 160000 ${"1".repeat(40)} a/sub\n`, "D a/d\n"],
  );
  expect(tree).toMatch(/^\w{40}$/);
  expect(tree).toBe(byGit);
});

it.each([
  ["both changed one file", [put("h", "ours")], [put("h", "theirs")]],
  ["one renamed a file that the other deleted", ["R h i\n"], ["D h\n"]],
  ["one added a file to a folder that the other renamed", ["R a z\n"], [put("a/new")]],
  ["a file and a folder want one name", [put("z")], [put("z/file")]],
  ["together they empty a folder", ["D a/b\n"], ["D a/c\n"]],
])("leaves it to git when %s", async (_, ours, theirs) => {
  const merge = await setUp();
  const base = [put("a/b"), put("a/c"), put("h")];
  expect([(await merge(base, ours, theirs)).tree, (await merge(base, theirs, ours)).tree]).toEqual([
    undefined,
    undefined,
  ]);
});

it("never gives a tree that git would not", async () => {
  const merge = await setUp();
  const path = fc.constantFrom(...PATHS);
  // A deletion and another path's text make a rename.
  const change = fc.oneof(
    fc.tuple(path, path).map(([at, like]) => put(at, like)),
    fc.constantFrom(...PATHS, "a/d", "g").map((at) => `D ${at}\n`),
    fc.tuple(path, path).map(([from, to]) => `D ${from}\n${put(to, from)}`),
  );
  const side = fc.array(change, { minLength: 1, maxLength: 3 });
  let merged = 0;
  const property = fc.asyncProperty(fc.subarray(PATHS), side, side, async (paths, ours, theirs) => {
    const base = paths.map((each) => put(each));
    const { tree, byGit } = await merge(base, ours, theirs);
    if (tree === undefined) return;
    merged += 1;
    expect(tree).toBe(byGit);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(merged).toBeGreaterThan(15);
});
