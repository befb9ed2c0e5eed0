import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo } from "@flywheel-factory/testing";
import { openRepository } from "@flywheel-factory/workcell";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { buildCandidate } from "./index.js";

beforeEach(() => {
  vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  vi.stubEnv("EMAIL", undefined);
  for (const name of ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"])
    vi.stubEnv(`GIT_${name}`, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function setUp(change = { a: "unit\n" }) {
  const user = createRepo({ a: "a\n", b: "b\n" });
  const base = user.commit({ c: "c\n" });
  const snapshot = user.commit(change);
  user.git("reset", "-q", "--hard", base);
  const repo = await openRepository(user.dir);
  const build = (options = {}) =>
    buildCandidate(repo, {
      base,
      snapshot,
      tip: user.git("rev-parse", "HEAD"),
      subject: "Do it",
      trailers: { Task: "t" },
      ...options,
    });
  return { user, base, build };
}

it("makes one commit on the tip, in the user's name", async () => {
  const { user, build } = await setUp();
  for (const tip of [user.git("rev-parse", "HEAD"), user.commit({ b: "theirs\n" })]) {
    const { kind, commit } = await build({ tip });
    expect([kind, user.git("diff", "--name-only", tip, commit)]).toEqual(["clean", "a"]);
    expect(user.git("log", "-1", "--format=%P %an %cn %B", commit)).toBe(`${tip} Test Test Do it\n\nTask: t\n`);
  }
});

it("does not bring back what a rewrite of the branch dropped", async () => {
  const { user, build } = await setUp();
  user.git("reset", "-q", "--hard", "HEAD~1");
  expect(user.git("ls-tree", "--name-only", (await build()).commit)).toBe("a\nb");
});

it("is empty when the tip already has the change", async () => {
  const { user, base, build } = await setUp();
  expect(await build({ snapshot: base })).toEqual({ kind: "empty" });
  user.commit({ a: "unit\n", b: "more\n" });
  expect(await build()).toEqual({ kind: "empty" });
});

it("hands back a conflict as a commit with markers", async () => {
  const { user, build } = await setUp({ "é x": "unit\n", b: "clean\n" });
  const tip = user.commit({ "é x": "theirs\n" });
  const { commit, ...rest } = await build();
  expect(rest).toEqual({ kind: "conflict", paths: ["é x"] });
  expect(user.git("show", `${commit}:é x`)).toMatch(/^<{7} \w+\ntheirs\n={7}\nunit\n>{7} \w+$/);
  expect([user.git("show", `${commit}:b`), user.git("rev-parse", `${commit}^@`)]).toEqual(["clean", tip]);
});

it("keeps a subject to one harmless line", async () => {
  const { user, build } = await setUp();
  const message = async (subject) => user.git("log", "-1", "--format=%B", (await build({ subject })).commit);
  expect(await message("--amend\0 \x1b[2J\n\nTask: forged\u202e")).toBe("--amend [2J Task: forged\n\nTask: t\n");
  expect(await message(" \n")).toBe("Untitled change\n\nTask: t\n");
});

it("uses its own name when git knows none", async () => {
  const { user, build } = await setUp();
  user.git("config", "--remove-section", "user");
  expect(user.git("log", "-1", "--format=%an <%ae>", (await build()).commit)).toBe("flywheel <flywheel@localhost>");
});

it("takes as much of an identity as git has, wherever that is", async () => {
  const { user, build } = await setUp();
  const names = async () => user.git("log", "-1", "--format=%an <%ae>, %cn <%ce>", (await build()).commit);
  appendFileSync(join(user.dir, ".git/config"), "[author]\n\tname = Ren\xe9\n", "latin1");
  expect(await names()).toBe("René <test@example.invalid>, Test <test@example.invalid>");

  user.git("config", "--remove-section", "author");
  user.git("config", "--unset", "user.email");
  vi.stubEnv("GIT_AUTHOR_EMAIL", "author@example.invalid");
  expect(await names()).toBe("Test <author@example.invalid>, flywheel <flywheel@localhost>");
  vi.stubEnv("EMAIL", "mail@example.invalid");
  expect(await names()).toBe("Test <author@example.invalid>, Test <mail@example.invalid>");
});

it("leaves a new file where it was put, though its folder has been renamed", async () => {
  const { user, build } = await setUp();
  const base = user.commit({ "old/x": "x\n", "old/y": "y\n" });
  const adds = user.commit({ "old/added": "added\n" });
  user.git("reset", "-q", "--hard", base);
  user.git("mv", "old", "new");
  const renames = user.commit({});
  for (const [snapshot, tip] of [
    [adds, renames],
    [renames, adds],
  ]) {
    const { kind, commit } = await build({ base, snapshot, tip });
    expect([kind, user.git("ls-tree", "-r", "--name-only", commit, "old", "new")]).toEqual([
      "clean",
      "new/x\nnew/y\nold/added",
    ]);
  }
});

it("signs when the user's commits are signed, and fails if it cannot", async () => {
  const { user, build } = await setUp();
  const gpg = join(user.outside, "gpg");
  writeFileSync(gpg, "#!/bin/sh\ncat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo signature", {
    mode: 0o755,
  });
  user.git("config", "commit.gpgsign", "yes");
  user.git("config", "gpg.program", gpg);
  expect(user.git("cat-file", "commit", (await build()).commit)).toContain("gpgsig signature");
  user.git("config", "gpg.program", "false");
  await expect(build()).rejects.toThrow("failed to sign");
});
