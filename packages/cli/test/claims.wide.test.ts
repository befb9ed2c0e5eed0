import { rmSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

test("a live claim refuses other sessions, until it expires, is released or is forced", async () => {
  const { flywheel, write } = await createFactory();
  const as = (session, ...args) => flywheel(...args, "--session", session);
  const race = await Promise.all(["one", "two"].map((session) => as(session, "claim", "a", "--note", "mine")));
  expect(race.map(({ exitCode }) => exitCode).sort()).toEqual([0, 6]);
  expect(await as("three", "release", "a")).toMatchObject({ exitCode: 6, stderr: expect.stringContaining("(mine)") });
  expect((await as("three", "claim", "a", "--force", "--ttl", "1ms")).exitCode).toBe(0);
  expect(JSON.parse((await flywheel("claims", "--json")).stdout)).toMatchObject([
    { task: "a", session: "three", live: false },
  ]);
  expect((await as("four", "claim", "a")).stdout).toMatch(/^a claimed by four until /);
  expect((await as("four", "release", "a")).stdout).toBe("a released");
  expect((await as("four", "claim", "../a")).exitCode).toBe(2);

  write({ ".flywheel/claims/b.json": "{" });
  expect((await flywheel("claims")).stderr).toContain("flywheel release b --force");
  await as("four", "release", "b", "--force");
  expect((await flywheel("claims")).stdout).toBe("no claims");
});

async function afterARun(...flags) {
  const factory = await createFactory({ files: { "NOTES.md": "# Test\n", "docs/old.md": "old\n" } });
  factory.addBrief("a");
  await factory.flywheel("log", "--task", "a", "--kind", "planned", "--brief", ".flywheel/briefs/a.txt");
  await factory.flywheel("run", "a", ...flags);
  return {
    ...factory,
    claim: (paths, ...more) => factory.flywheel("claim-edit", "--paths", paths, "--session", "lead-1", ...more),
    owns: async () => (await factory.flywheel("validate", "a")).stdout.match(/(?<=^a owns: ).*/gm),
  };
}

test("an edit claim attributes one content of a file to the lead", async () => {
  const { write, dir, claim, owns, events } = await afterARun();
  write({ "NOTES.md": "the lead's\n" });
  for (const wrong of ["docs", "*.md", "typo.md", "../x", ".flywheel/config.json"])
    expect((await claim(wrong)).exitCode).not.toBe(0);
  rmSync(join(dir, "docs/old.md"));
  expect((await claim("./NOTES.md, docs/old.md")).stdout).toBe("lead-1 claimed the edits in NOTES.md, docs/old.md");
  expect(await owns()).toEqual(["attributed NOTES.md -> lead lead-1", "attributed docs/old.md -> lead lead-1", "ok"]);
  expect([events("lead_edit").length, events("owns_checked")[0].changed]).toEqual([1, 1]);

  write({ "NOTES.md": "someone else's\n", "docs/old.md": "back\n" });
  expect(await owns()).toEqual(["outside NOTES.md, docs/old.md"]);
});

test("an edit claim holds in its own checkout alone, and not for a later unit", async () => {
  const { write, claim, owns, flywheel } = await afterARun("--worktree");
  const edit = { "NOTES.md": "same\n", ".flywheel/worktrees/a/NOTES.md": "same\n" };
  write(edit);
  await claim("NOTES.md");
  expect(await owns()).toEqual(["outside NOTES.md"]);
  await claim("NOTES.md", "--worktree", ".flywheel/worktrees/a");
  expect(await owns()).toEqual(["attributed NOTES.md -> lead lead-1", "ok"]);

  await flywheel("log", "--task", "a", "--kind", "planned", "--replan");
  await flywheel("run", "a", "--worktree");
  write(edit);
  expect(await owns()).toEqual(["outside NOTES.md"]);
});
