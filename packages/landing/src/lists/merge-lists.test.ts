import { createRepo } from "@flywheel-factory/testing";
import { openRepository } from "@flywheel-factory/workcell";
import { expect, it } from "vitest";
import { buildCandidate } from "../index.js";

async function merged(before, tips, units) {
  const user = createRepo({ other: "", ...before });
  const base = user.git("rev-parse", "HEAD");
  const snapshot = user.commit(units);
  user.git("reset", "-q", "--hard", base);
  const tip = user.commit(tips);
  const repo = await openRepository(user.dir);
  const { commit, paths = [] } = await buildCandidate(repo, { base, snapshot, tip, subject: "s", draft: true });
  return { paths, text: async (path) => (await repo.tryGit(["show", `${commit ?? tip}:${path}`])).stdout };
}

it.each([
  ["at the end", "CHANGELOG.md", "# log\n", "# log\na\n", "# log\nb\n", "# log\na\nb\n"],
  ["with no last line end", "é x/NEWS", "log", "log\na", "log\nb", "log\na\nb\n"],
  [
    "with a BOM and CRLF",
    "Changes.txt",
    "\uFEFFé\r\n",
    "\uFEFFé\r\nü\r\n",
    "\uFEFFé\r\nb\r\n",
    "\uFEFFé\r\nü\r\nb\r\n",
  ],
  ["in a file that both make", "CHANGELOG.md", undefined, "# Log\n\n- a\n", "# Log\n\n- b\n", "# Log\n\n- a\n- b\n"],
  [
    "under a heading that both add",
    "HISTORY.md",
    "## 1\n",
    "## 2\n\n- a\n\n## 1\n",
    "## 2\n\n- b\n\n## 1\n",
    "## 2\n\n- a\n- b\n\n## 1\n",
  ],
  [
    "beside a release",
    "CHANGELOG.md",
    "## Next\n- a\n",
    "## Next\n\n## 1\n- a\n",
    "## Next\n- b\n- a\n",
    "## Next\n- b\n\n## 1\n- a\n",
  ],
  ["that end alike", "NEWS", "x\n", "x\n- a\n  thanks\n", "x\n- b\n  thanks\n", "x\n- a\n  thanks\n- b\n  thanks\n"],
  ["that the tip has already", "NEWS", "x\n", "x\n- a\n- b\n", "x\n- b\n", "x\n- a\n- b\n"],
  ["as items in prose", "README.md", "Has:\n", "Has:\n- a\n", "Has:\n- b\n", "Has:\n- a\n- b\n"],
  ["in an ignore file", ".gitignore", "x\n", "x\na\n", "x\nb\n", "x\na\nb\n"],
])("joins lines added %s", async (_, path, before, tip, unit, expected) => {
  const { paths, text } = await merged(before ? { [path]: before } : {}, { [path]: tip }, { [path]: unit });
  expect([paths, await text(path)]).toEqual([[], expected]);
});

it.each([
  ["code", "history.py", "x\n", "x\n- a\n", "x\n- b\n"],
  ["a script with a list's name", "bin/news", "x\n", "x\na\n", "x\nb\n"],
  ["a line that both change", "CHANGELOG.md", "- x\n", "- a\n", "- b\n"],
  ["sentences in prose", "README.md", "x\n", "x\nIt is on.\n", "x\nIt is off.\n"],
  ["a file that is not text", "NEWS", "\0\n", "\0\na\n", "\0\nb\n"],
])("leaves %s to a worker", async (_, path, before, tip, unit) => {
  expect((await merged({ [path]: before }, { [path]: tip }, { [path]: unit })).paths).toEqual([path]);
});

it("settles the list beside a conflict in code", async () => {
  const both = (text) => ({ NEWS: text, "a.js": text });
  const { paths, text } = await merged(both("x\n"), both("x\na\n"), both("x\nb\n"));
  expect([paths, await text("NEWS")]).toEqual([["a.js"], "x\na\nb\n"]);
  expect(await text("a.js")).toContain("<<<<<<< ");
});
