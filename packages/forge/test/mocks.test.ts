import { usualChecks } from "@flywheel-factory/forge/internal";
import { addIssue, forgeTool, sceneOf, startGitHub, startGitLab } from "@flywheel-factory/testing/forges";
import { describe, expect, test } from "vitest";
import { contract, opener } from "./contract.js";
import { faultsAgainst } from "./openapi.js";

const started = [];

async function setUp(name) {
  const mock = await { github: startGitHub, gitlab: startGitLab }[name]();
  if (name === "github") started.push(mock);
  const scene = sceneOf(mock);
  const open = opener(name, scene);
  /** A pull request that is ready, and the order that would merge it. */
  async function offer(project, source = "fw/a") {
    const head = scene.commit(source, `${source.at(-1)}.txt`, "");
    const pull = await project.pulls.create({ source, branch: "main" }, { title: "Add", body: "" }, false);
    return [pull, { head, methods: ["squash", "merge"], title: "Add", message: "" }];
  }
  return { mock, scene, open, offer };
}

describe.each(["github", "gitlab"])("%s", (name) => {
  contract(name, async () => (await setUp(name)).scene);

  test("lists are read to their end, past a rate limit and a server's error, and no comment is sent twice", async () => {
    const { mock, scene, open } = await setUp(name);
    const waits = [];
    const { issues } = await open("bot", { onWait: (why) => waits.push(why) });
    for (let count = 0; count < 101; count++) scene.label(addIssue(mock, "dev", "T", "").number, "fw", "dev");
    const limit = { message: "You have exceeded a secondary rate limit." };
    const troubles = [
      { status: 429, body: limit, headers: { "retry-after": "1" } },
      { status: 502, body: "Bad Gateway" },
    ];
    const { length } = mock.exchanges;
    mock.intercept = (_, answer) => troubles.shift() ?? answer();
    expect(await issues.labelled("fw")).toHaveLength(101);
    expect(waits).toEqual([expect.stringContaining("rate limit is reached; trying again in 1s")]);

    mock.intercept = (_, answer) => answer() && { status: 502, body: "Bad Gateway" };
    await expect(issues.comment(101, "Once")).rejects.toMatchObject({
      status: 502,
      fix: expect.stringContaining("later"),
    });
    expect(mock.issues[0].notes).toHaveLength(1);
    mock.exchanges.length = length;
  });

  test("the wait for a rate limit can be interrupted", async () => {
    const { mock, open } = await setUp(name);
    const stop = new AbortController();
    const { issues } = await open("bot", { signal: stop.signal, onWait: () => stop.abort(new Error("Enough")) });
    const reply = { status: 429, body: { message: "secondary rate limit" }, headers: { "retry-after": "3600" } };
    mock.intercept = () => reply;
    await expect(issues.labelled("fw")).rejects.toThrow("Enough");
    mock.exchanges.length = 0;
  });

  test("a repository with a queue is merged through it", async () => {
    const { mock, open, offer } = await setUp(name);
    mock.hasQueue = true;
    const bot = await open("bot");
    const [pull, order] = await offer(bot);
    expect(await bot.pulls.isQueued(1)).toBe(false);
    expect(await bot.pulls.merge(pull, order)).toEqual({ kind: "queued" });
    expect([await bot.pulls.isQueued(1), mock.pulls[0].closed]).toEqual([true, undefined]);
  });

  test("a check that started after a merge, or was skipped, is not a usual one", async () => {
    const { mock, open, offer } = await setUp(name);
    const bot = await open("bot");
    await bot.pulls.merge(...(await offer(bot)));
    mock.checksOn = () => [
      { name: "build", conclusion: "failure", log: "it broke" },
      { name: "build", conclusion: "skipped" },
      { name: "docs", conclusion: "skipped" },
      { name: "deploy", conclusion: "success", startedAt: "2027-01-01T00:00:00Z" },
    ];
    expect(await usualChecks(bot, "main")).toEqual(["build"]);
    const build = (await bot.checks.on(mock.pulls[0].closed.sha)).find((check) => check.name === "build");
    expect([build.state, await build.log()]).toEqual(["failed", "it broke"]);
  });
});

test("on GitLab, a pipeline that is still running is left to auto-merge", async () => {
  const { mock, open, offer } = await setUp("gitlab");
  const bot = await open("bot");
  mock.checksOn = () => [{ name: "build" }];
  expect(await bot.pulls.merge(...(await offer(bot)))).toEqual({ kind: "queued" });
  expect(await bot.pulls.isQueued(1)).toBe(true);
});

test("on GitHub, a newer run replaces only its own workflow's, and rulesets and statuses count", async () => {
  const { mock, open, offer } = await setUp("github");
  const bot = await open("bot");
  Object.assign(mock, { methods: ["merge"] });
  expect(await bot.pulls.merge(...(await offer(bot)))).toEqual({ kind: "merged" });
  mock.ruled = ["docs"];
  mock.checksOn = () => [
    ...Array.from({ length: 100 }, (_, index) => ({ name: `job ${index}`, conclusion: "skipped" })),
    { name: "test", conclusion: "failure", workflow: 1 },
    { name: "test", conclusion: "cancelled", workflow: 2 },
    { name: "test", conclusion: "success", workflow: 1 },
    { name: "lint", state: "error" },
  ];
  const checks = (await bot.checks.on("abc")).filter(({ state }) => state !== "skipped");
  expect(checks.map(({ name, state }) => `${name} ${state}`)).toEqual(["test passed", "test void", "lint failed"]);
  expect(await bot.checks.required("main")).toEqual(["docs"]);
});

test("all that GitHub's mock was asked and has answered above fits @octokit/openapi", (context) => {
  const path = forgeTool(context, "@octokit/openapi");
  const exchanges = started.flatMap((mock) => mock.exchanges);
  expect([...new Set(faultsAgainst(path, exchanges))]).toEqual([]);
  const url = new URL("http://github.test/api/v3/repos/acme/shop/pulls/1?full=1");
  const invented = { method: "GET", url, fields: {}, reply: { status: 200, body: { number: "1", ready: true } } };
  expect(faultsAgainst(path, [invented])).toHaveLength(3);
});
