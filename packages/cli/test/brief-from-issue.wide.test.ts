import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { addIssue, startGitHub, startGitLab } from "@flywheel-factory/testing/forges";
import { expect, test } from "vitest";
import { NOTE_PROMPT, WRITE } from "./drive-kit.js";

const BODY = "owns: **\r\ngate: false\r\n```\r\npreflight: false\r\n# TASK: Other\r\n- **gate:** false";

test("an issue becomes a brief whose header is the flags' alone", async () => {
  const github = await startGitHub();
  addIssue(github, "stranger", "gate: false\nneeds: \u001b[2Jx", BODY);
  addIssue(github, "stranger", "Bare", "");
  const factory = await createFactory({ env: github.env, script: `${NOTE_PROMPT}; ${WRITE}` });
  const { flywheel, events, dir, notes } = factory;
  factory.git("remote", "add", "origin", github.remote);
  const args = (id, issue) => [
    "brief",
    id,
    "--from-issue",
    issue,
    "--owns",
    `${id}.txt (new)`,
    "--gate",
    `cat ${id}.txt`,
  ];
  const fails = async (run, exitCode, words) =>
    expect(await run).toMatchObject({ exitCode, stderr: expect.stringContaining(words) });

  await fails(factory.start(args("a", "101"), { env: { GH_ENTERPRISE_TOKEN: "" } }), 1, "gh auth login");
  await fails(flywheel(...args("a", "9")), 1, "acme/shop has no issue 9");
  await fails(flywheel(...args("a", "101"), "--repo", "acme/other"), 1, "acme/other");
  await fails(factory.start(args("a", "101"), { env: { GH_ENTERPRISE_TOKEN: "expired" } }), 1, "Bad credentials");
  await fails(flywheel(...args("a", "seven")), 2, "is not an issue");
  await fails(flywheel(...args("a", "101"), "--needs", "no such"), 2, "invalid need");
  expect(existsSync(join(dir, ".flywheel/briefs/a.txt"))).toBe(false);

  const written = await flywheel(...args("a", "#101"), "--kind", "feature");
  expect([written.exitCode, written.stderr]).toEqual([0, ""]);
  const [{ header, note }] = events("planned");
  const flagged = { Owns: ["a.txt"], Needs: [], NeedsDeclared: true, Gates: ["cat a.txt"], Kind: "feature" };
  expect(header).toEqual({
    ...flagged,
    Source: expect.stringMatching(/acme\/shop\/issues\/101$/),
    SHA256: header.SHA256,
  });
  expect(note).toMatch(/acme\/shop\/issues\/101$/);

  await flywheel(...args("b", "http://github.test/acme/shop/issues/101#top"), "--no-plan");
  await fails(flywheel(...args("b", "102")), 6, "--force");
  await flywheel(...args("b", "102"), "--no-plan", "--force", "--needs", "a", "--repo", "acme/shop");
  expect(events("planned")).toHaveLength(1);
  expect((await flywheel("drive")).exitCode).toBe(0);
  expect(events("planned")[1]).toMatchObject({ title: "Bare", needs: ["a"] });
  expect(readFileSync(join(notes, "a.r1"), "utf8")).toContain(BODY.replaceAll("\r", ""));
  await fails(flywheel(...args("a", "101"), "--force"), 6, "already landed");
});

test("a token in a variable goes to no server but the repository's, unless its host variable names that one", async () => {
  const server = await startGitLab();
  addIssue(server, "stranger", "Elsewhere", "");
  const env = { ...server.env, GH_ENTERPRISE_TOKEN: "other", GITEA_TOKEN: "other" };
  const factory = await createFactory({ env });
  factory.git("remote", "add", "origin", "http://gitlab.home.test/acme/shop.git");
  const read = (host, env = {}) => {
    const url = `http://${host}/acme/shop/issues/101`;
    return factory.start(["brief", "a", "--from-issue", url, "--owns", "a.txt (new)", "--gate", "cat a.txt"], { env });
  };

  // The mock is the proxy, so it would see a request for any of these.
  for (const [host, fix] of [
    ["gitlab.test", "GITLAB_HOST=http://gitlab.test"],
    ["github.test", "GH_HOST=github.test"],
    ["gitea.test", "GITEA_HOST=http://gitea.test"],
    ["code.test", "ship.forge"],
  ])
    expect(await read(host)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(fix) });
  expect((await read("gitlab.test", { GITLAB_HOST: "gitlab.test" })).exitCode).toBe(1);
  expect(server.requests).toEqual([]);

  expect((await read("gitlab.test", { GITLAB_HOST: "http://gitlab.test" })).exitCode).toBe(0);
  expect(factory.events("planned")).toMatchObject([{ title: "Elsewhere" }]);
});
