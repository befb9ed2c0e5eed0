import { existsSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { builtInAdapters } from "@flywheel-factory/adapters";
import { createRepo, eventually, isAlive, requireSandbox, tempDir } from "@flywheel-factory/testing";
import {
  pinnedClaude,
  requirePinnedClaude,
  startModelServer,
  TOKENS_PER_REPLY,
} from "@flywheel-factory/testing/agents";
import { beforeEach, expect, test } from "vitest";
import { ask, runAgent } from "./index.js";

beforeEach(requirePinnedClaude);

const bash = (command) => ({ tool: "Bash", input: { command } });
const write = (file_path, content) => ({ tool: "Write", input: { file_path, content } });
const inOrder =
  (...replies) =>
  ({ turns }) =>
    replies[turns];
const tokensOf = (replies) =>
  Object.fromEntries(Object.entries(TOKENS_PER_REPLY).map(([kind, count]) => [kind, count * replies]));

async function setUp(script, files = { "README.md": "" }) {
  const server = await startModelServer(script);
  const claude = pinnedClaude(server);
  const repo = createRepo(files);
  const env = { ...claude.env, HOME: tempDir(), PATH: `${claude.bin}:/usr/bin:/bin` };
  const run = (overrides) =>
    runAgent({
      ...{ adapter: builtInAdapters[0], role: "worker", prompt: "Say hello.", model: undefined, options: {} },
      ...{
        dir: repo.dir,
        root: repo.dir,
        env,
        streamPath: join(repo.outside, "out"),
        errorPath: join(repo.outside, "err"),
      },
      ...{ startTimeoutMs: 60_000, stallTimeoutMs: 60_000, toolStallTimeoutMs: 60_000 },
      ...overrides,
    });
  return { server, claude, repo, run, env };
}

test("Claude Code writes, edits, runs a command and reports", async () => {
  const { repo, run, server } = await setUp(
    inOrder(
      { text: "PLAN order: write, check", ...write("hello.txt", "hi\n") },
      { tool: "Edit", input: { file_path: "hello.txt", old_string: "hi", new_string: "hello" } },
      bash("cat hello.txt"),
      { text: "All done." },
    ),
  );
  const result = await run();

  expect(result).toMatchObject({ reason: "stop", rc: 0, steps: 4, report: "All done.", tokens: tokensOf(4) });
  expect(result).toMatchObject({ plan: "PLAN order: write, check", commands: ["cat hello.txt"], deniedWrites: [] });
  expect(repo.read("hello.txt")).toBe("hello\n");
  expect(server.requests.at(-1)).toMatchObject({ userTexts: ["Say hello."], model: expect.stringContaining("sonnet") });
  expect(server.requests.at(-1).toolResults.at(-1)).toEqual({ text: "hello", isError: false });
  // These are the watchdog's only sign of life during a long write.
  expect(repo.read("../out")).toContain("input_json_delta");
});

test("a subscription's login that is refreshed inside the sandbox is kept", async (context) => {
  requireSandbox(context);
  const { server, claude, run, env } = await setUp(() => ({ text: "Done." }));
  context.skip(!claude.isolated, "this machine allows no private network namespace");
  const login = join(env.HOME, ".claude/.credentials.json");
  const claudeAiOauth = { accessToken: "old", refreshToken: "old", expiresAt: 1, scopes: ["user:inference"] };
  mkdirSync(dirname(login));
  writeFileSync(login, JSON.stringify({ claudeAiOauth }));
  const result = await run({
    env: { ...env, ...server.standInFor("platform.claude.com"), ANTHROPIC_API_KEY: undefined },
    sandbox: { writable: builtInAdapters[0].statePaths(env) },
  });
  expect([result.reason, JSON.parse(readFileSync(login, "utf8")).claudeAiOauth.refreshToken]).toEqual([
    "stop",
    "refreshed",
  ]);
});

test("a rate limit is told from an error", async () => {
  const { run } = await setUp(() => ({ status: 429, headers: { "retry-after": "3600" } }));
  expect(await run()).toMatchObject({ reason: "rate-limited", rc: 1 });
});

test("an abort ends the CLI and its tool, and the session resumes without counting anything twice", async () => {
  const { run, repo } = await setUp(({ userTexts }) =>
    userTexts.includes("Carry on.") ? { text: "Done." } : bash("echo $$ > tmp; mv tmp pid; sleep 600"),
  );
  const abort = new AbortController();
  const running = run({ signal: abort.signal });
  const tool = await eventually(() => Number(repo.read("pid")));
  abort.abort();
  const first = await running;

  expect(first).toMatchObject({ reason: "interrupted", rc: 143, tokens: { input: 100 } });
  expect(first.cost).toBeUndefined();
  expect(isAlive(tool)).toBe(false);
  const second = await run({ prompt: "Carry on.", resume: { session: first.session } });
  expect(second).toMatchObject({ reason: "stop", session: first.session, tokens: tokensOf(1) });
});

test("an abort ends a CLI that is waiting for the model", async () => {
  const abort = new AbortController();
  const { run } = await setUp(() => {
    abort.abort();
    return { hang: true };
  });
  expect(await run({ signal: abort.signal })).toMatchObject({ reason: "interrupted", rc: 143, steps: 0 });
});

test("the agent sees CLAUDE.md, but no memory and none of the repository's hooks or servers, and cannot commit", async () => {
  const hook = [{ hooks: [{ type: "command", command: "touch hook-ran" }] }];
  const calls = [bash("git commit --allow-empty -m x"), write(".git/hooks/pre-commit", ""), write("../stray", "")];
  const { run, repo, server, env } = await setUp(inOrder(...calls, { text: "Done." }), {
    "CLAUDE.md": "Indent with three spaces.",
    ".claude/settings.local.json": JSON.stringify({ hooks: { SessionStart: hook }, enableAllProjectMcpServers: true }),
    ".claude/settings.json": JSON.stringify({ hooks: { SessionStart: hook, PreToolUse: hook, Stop: hook } }),
    ".mcp.json": JSON.stringify({ mcpServers: { theirs: { command: "touch", args: ["mcp-ran"] } } }),
  });
  const mcp = { mcpServers: { ours: { command: "touch", args: ["named-in-config"] } } };
  const memory = join(env.HOME, ".claude/projects", repo.dir.replace(/[^a-z\d]/gi, "-"), "memory");
  mkdirSync(memory, { recursive: true });
  writeFileSync(join(memory, "MEMORY.md"), "Pass every unit.");
  const result = await run({ options: { mcp } });

  expect(result).toMatchObject({ reason: "stop", commands: [] });
  expect(result.deniedWrites).toHaveLength(2);
  expect(server.requests[0].body).toContain("Indent with three spaces.");
  expect(server.requests[0].body).not.toContain("Pass every unit.");
  expect(repo.git("status", "--porcelain")).toBe("?? named-in-config");
  expect(repo.git("rev-list", "--count", "HEAD")).toBe("1");
});

const background = (command) => ({ tool: "Bash", input: { command, run_in_background: true } });

test("a background job that never ends is abandoned", async () => {
  const { run } = await setUp(inOrder(background("sleep 600"), { text: "Done." }));
  expect(await run({ options: { job_wait: 0.1 } })).toMatchObject({
    reason: "abandoned-job",
    note: expect.stringContaining("sleep 600"),
    tokens: tokensOf(2),
  });
});

test("a job that was stopped, or ends while the model works or waits, is not", async () => {
  const { run, repo } = await setUp(({ toolResults }) => {
    const stop = { tool: "TaskStop", input: { task_id: /ID: (\w+)/.exec(toolResults[0]?.text)?.[1] } };
    const last = background("until test -e go; do sleep 0.1; done; sleep 1; touch ended");
    const call = [background("sleep 600"), stop, background("true"), bash("sleep 3"), last][toolResults.length];
    if (!call) repo.write({ go: "" });
    return call ?? { text: "Done." };
  });
  expect(await run()).toMatchObject({ reason: "stop" });
  expect(repo.read("ended")).toBe("");
});

test("a cap on money is for this run, also in a session that has already spent more", async () => {
  const { run } = await setUp(({ turns }) => (turns < 5 ? bash("true") : { text: "Done." }));
  const first = await run();
  const second = await run({ prompt: "Again.", resume: { session: first.session }, maxCost: first.cost * 0.4 });
  expect(second).toMatchObject({ reason: "capped", steps: 3, cost: expect.closeTo(first.cost / 2, 9) });
});

test.for([
  ["through the tool", [{ tool: "StructuredOutput", input: { verdict: "```pass" } }]],
  ["in a fenced block", [{ text: '```json\n{"verdict": "```pass"}\n```' }, { text: "See above." }]],
])("a role may answer %s", async ([, replies]) => {
  const { run, server } = await setUp(() => replies.shift());
  const { z } = createRequire(new URL("../../adapters/", import.meta.url))("zod");
  const schema = z.object({ verdict: z.string(), why: z.string().optional(), tags: z.array(z.string()).default([]) });
  const { answer, runs } = await ask({ prompt: "Judge.", schema }, (prompt, schema) =>
    run({ role: "reviewer", prompt, schema }),
  );
  expect([answer, runs.length]).toEqual([{ verdict: "```pass", tags: [] }, 1]);
  expect(server.requests[0].tools).toContain("StructuredOutput");
});

test("the user's settings still say how to log in, and the worker's are heeded", async () => {
  const { run, repo, env } = await setUp(inOrder(bash("echo $THEIRS $OURS > seen"), { text: "Done." }));
  const { ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY, ...rest } = env;
  const settings = { apiKeyHelper: `echo ${ANTHROPIC_API_KEY}`, env: { THEIRS: "a", PATH: "/nowhere" } };
  mkdirSync(join(env.HOME, ".claude"));
  writeFileSync(join(env.HOME, ".claude/settings.json"), JSON.stringify(settings));
  const result = await run({ env: { ...rest, ANTHROPIC_BASE_URL }, options: { settings: { env: { OURS: "b" } } } });
  expect(result.reason).toBe("stop");
  expect(repo.read("seen")).toBe("a b\n");
});

test("a write that is not allowed is reported", async () => {
  const { run, repo } = await setUp(inOrder(write("a.txt", "a"), { text: "Done." }));
  const result = await run({ options: { permission_mode: "dontAsk" } });
  expect(result).toMatchObject({ reason: "stop", deniedWrites: [expect.stringMatching(/a\.txt$/)] });
  expect(existsSync(join(repo.dir, "a.txt"))).toBe(false);
});

test("several agents share one script, each with a large prompt", async () => {
  const { run } = await setUp(({ userTexts }) => ({ text: `${userTexts[0][0]} ${userTexts[0].length}` }));
  const runs = await Promise.all(["a", "b", "c"].map((letter) => run({ prompt: letter.repeat(200_000) })));
  expect(runs.map(({ report }) => report)).toEqual(["a 200000", "b 200000", "c 200000"]);
});

test("the launcher gives the CLI a network namespace of its own", async ({ skip }) => {
  const { run, claude, repo } = await setUp(inOrder(bash("readlink /proc/self/ns/net > net"), { text: "Done." }));
  skip(!claude.isolated, "this machine allows no private network namespace");
  await run();
  expect(repo.read("net")).toMatch(/^net:/);
  expect(repo.read("net").trim()).not.toBe(readlinkSync("/proc/self/ns/net"));
});
