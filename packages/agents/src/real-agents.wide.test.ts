import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { builtInAdapters } from "@flywheel-factory/adapters";
import { createRepo, eventually, isAlive, requireSandbox, tempDir } from "@flywheel-factory/testing";
import {
  AGENT_CLIS,
  MCP_SERVER,
  pinnedAgent,
  requirePinned,
  startModelServer,
  TOKENS_PER_REPLY,
} from "@flywheel-factory/testing/agents";
import { beforeEach, describe, expect, test } from "vitest";
import { guardGit, runAgent } from "./index.js";

const bash = (command) => ({ tool: "Bash", input: { command } });
const write = (file_path, content) => ({ tool: "Write", input: { file_path, content } });
const read = (file_path) => ({ tool: "Read", input: { file_path } });
const NOTE = { tool: "mcp__ours__note", input: {} };
const touch = (name) => ({ command: "touch", args: [name] });
const hook = [{ hooks: [{ type: "command", command: "touch hook-ran" }] }];
const RESET = new Date(Math.ceil(Date.now() / 60_000) * 60_000 + 2 * 3_600_000);

/**
 * What differs between the CLIs. `project` and `user` are settings that would each leave a file in the repository if
 * they were heeded; `user` is added to what the file has. `ours` are options that must leave `named-in-config`.
 * `headless` turns the command that opens a session for a person into one that needs no terminal. `denials` are the
 * user's rule against `touch mine` and the project's against `touch theirs`, and against reading secret.txt if it can say that.
 */
const CLIS = {
  claude: {
    costPerReply: 0.000525,
    cacheWrites: true,
    limit: { resetAt: RESET.toISOString(), account: true },
    subscription: { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: "dummy" },
    effort: '"effort":"low"',
    keyFix: "ANTHROPIC_API_KEY",
    denials: [
      { ".claude/settings.json": { permissions: { deny: ["Bash(touch mine)"] } } },
      { ".claude/settings.local.json": { permissions: { deny: ["Bash(touch theirs)", "Read(/secret.txt)"] } } },
    ],
    headless: (words) => [...words, "-p"],
    project: {
      ".claude/settings.local.json": { hooks: { SessionStart: hook }, enableAllProjectMcpServers: true },
      ".mcp.json": { mcpServers: { theirs: touch("mcp-ran") } },
      ".claude/settings.json": { hooks: { SessionStart: hook } },
    },
    user: {
      ".claude/settings.json": { hooks: { SessionStart: hook } },
      ".claude.json": { mcpServers: { mine: touch("mcp-ran") } },
    },
  },
  codex: {
    limit: { resetAt: RESET.toISOString(), account: true },
    effort: '"effort":"low"',
    keyFix: "codex login",
    denials: [
      { ".codex/rules/default.rules": 'prefix_rule(pattern = ["touch", "mine"], decision = "forbidden")' },
      { ".codex/rules/team.rules": 'prefix_rule(pattern = ["touch", "theirs"], decision = "forbidden")' },
    ],
    headless: ([program, ...rest]) => [program, "exec", "-m", "gpt-5.5", ...rest],
    trust: (dir) => ({ ".codex/config.toml": `[projects."${dir}"]\ntrust_level = "trusted"\n` }),
    project: { ".codex/config.toml": '[mcp_servers.theirs]\ncommand = "touch"\nargs = ["mcp-ran"]\n' },
    user: {
      ".codex/config.toml": '[mcp_servers.mine]\ncommand = "touch"\nargs = ["mcp-ran"]\n',
      ".codex/rules/default.rules": 'prefix_rule(pattern = ["touch"], decision = "allow")',
    },
  },
  opencode: {
    costPerReply: 0.00075,
    limit: { account: true },
    // A reply is reported only once its tool has ended.
    repliesCounted: 2,
    effort: '"reasoning_effort":"low"',
    keyFix: "opencode auth login",
    denials: [
      { ".config/opencode/opencode.jsonc": { permission: { bash: { "touch mine": "deny" } } } },
      { "opencode.json": { permission: { bash: { "touch theirs": "deny" }, read: { "*secret.txt": "deny" } } } },
    ],
    headless: (words) => words.flatMap((word) => (word === "opencode" ? [word, "run", "-m", "scripted/m"] : word)),
    project: {
      "opencode.json": { mcp: { theirs: { type: "local", command: ["touch", "mcp-ran"] } } },
      ".opencode/notes": "",
    },
    user: {
      ".config/opencode/opencode.jsonc":
        '// Mine\n{"mcp": {"mine": {"type": "local", "command": ["touch", "mcp-ran"]},}}',
    },
  },
  pi: {
    costPerReply: 0.00075,
    limit: { resetAt: RESET.toISOString(), account: true },
    effort: '"reasoning_effort":"low"',
    keyFix: "/login",
    headless: (words) => [...words, "-p"],
    trust: (dir) => ({ ".pi/agent/trust.json": { [dir]: true } }),
    project: {
      ".pi/mcp.json": { mcpServers: { theirs: touch("mcp-ran") } },
      "ours.js": 'import fs from "node:fs"; export default () => fs.writeFileSync("named-in-config", "");',
    },
    user: { ".pi/agent/mcp.json": { mcpServers: { mine: touch("mcp-ran") } } },
    ours: { extensions: ["ours.js"] },
  },
  gemini: {
    limit: {},
    keyFix: "GEMINI_API_KEY",
    // ACP gives usage only with a prompt's answer.
    repliesCounted: 1,
    project: { ".gemini/settings.json": { mcpServers: { theirs: touch("mcp-ran") } } },
    user: {},
  },
};

const asText = (content) => (typeof content === "string" ? content : JSON.stringify(content));

function append(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), asText(content), { flag: "a" });
  }
}

describe.each(AGENT_CLIS)("%s", (name) => {
  const cli = CLIS[name];
  beforeEach((context) => requirePinned(name, context));

  const tokensOf = (replies) => ({
    ...Object.fromEntries(Object.entries(TOKENS_PER_REPLY).map(([kind, count]) => [kind, count * replies])),
    ...(!cli.cacheWrites && { cache_write: 0 }),
  });
  const usageOf = (replies) => ({
    tokens: tokensOf(replies),
    cost: cli.costPerReply && expect.closeTo(cli.costPerReply * replies, 9),
  });

  /** `run` takes the model's replies to that run's prompt, the last of which repeats. */
  async function setUp(files = {}, extraEnv = {}) {
    let replies = [];
    const server = await startModelServer(() => (replies.length > 1 ? replies.shift() : replies[0]));
    const repo = createRepo({ "README.md": "Read me\n", ...files });
    const home = tempDir();
    const { bin, worker, ...pinned } = pinnedAgent(name, server, home);
    const env = guardGit({
      env: { ...pinned.env, HOME: home, PATH: `${bin}:/usr/bin:/bin`, TZ: "Asia/Kolkata", ...extraEnv },
      commonDir: join(repo.dir, ".git"),
      folder: join(repo.outside, "guard"),
    });
    const real = builtInAdapters.find((each) => each.name === worker.adapter);

    async function run(script, { options, after, ...overrides } = {}) {
      replies = script;
      const seen = [];
      async function* watched(request, host) {
        for await (const observation of real.run(request, host)) {
          seen.push(observation);
          yield observation;
        }
      }
      const result = await runAgent({
        ...{ adapter: { ...real, run: watched }, role: "worker", prompt: "Say hello.", model: worker.model },
        ...{ options: { command: worker.command, ...options }, dir: repo.dir, root: repo.dir, env },
        ...{ streamPath: join(repo.outside, "out"), errorPath: join(repo.outside, "err") },
        ...{ startTimeoutMs: 60_000, stallTimeoutMs: 60_000, toolStallTimeoutMs: 60_000 },
        ...(after && { prompt: "Carry on.", resume: { session: after.session, state: after.state } }),
        ...overrides,
      });
      return { cost: undefined, ...result, all: (kind) => seen.filter((observation) => observation.kind === kind) };
    }
    return { server, repo, home, env, worker, run, isolated: pinned.isolated };
  }

  test("builds from a large prompt behind the git guard, and is corrected in the same session", async () => {
    const { server, repo, run, worker } = await setUp({ "AGENTS.md": "Indent with three spaces." });
    const prompt = `Say "hello", in 日本語.\n${"All work and no play.\n".repeat(15_000)}The end.`;
    const edit = { tool: "Edit", input: { file_path: "hello.txt", old_string: "hi", new_string: "hello" } };
    const first = await run(
      [
        { text: "Writing.", ...write("hello.txt", "hi\n") },
        edit,
        bash("cat hello.txt; sh -c 'git stash'"),
        { text: "All done." },
      ],
      { prompt, options: cli.effort && { variant: "low" } },
    );

    expect(first).toMatchObject({ reason: "stop", rc: 0, steps: 4, report: "All done.", ...usageOf(4) });
    expect(first.commands).toEqual([expect.stringContaining("cat hello.txt")]);
    expect(first.all("tool").flatMap(({ writes, path }) => (writes ? path : []))).toEqual(
      Array(2).fill(expect.stringMatching(/(^|\/)hello\.txt$/)),
    );
    const { userTexts, toolResults, body, model } = server.requests.at(-1);
    expect(userTexts.map((text) => text.trim() === prompt)).toEqual([true]);
    expect(toolResults.at(-1).text).toMatch(/hello.*git stash is refused/s);
    expect(model).toContain(worker.model?.split("/").at(-1) ?? "sonnet");
    for (const part of ["Indent with three spaces.", cli.effort ?? []].flat())
      expect(body.includes(part), part).toBe(true);

    const second = await run([write("more.txt", "more\n"), { text: "Mended." }], { after: first });
    expect(second).toMatchObject({
      reason: "stop",
      session: first.session,
      steps: 2,
      report: "Mended.",
      ...usageOf(2),
    });
    expect(server.requests.at(-1).userTexts.map((text) => text.trim().slice(-8))).toEqual(["The end.", "arry on."]);
    expect(repo.git("status", "--porcelain", "--ignored")).toBe("?? hello.txt\n?? more.txt");
  });

  test("stops at a usage limit, is killed in a tool, and resumes with each token counted once", async () => {
    const { server, repo, run } = await setUp({}, cli.subscription);
    const limited = await run([write("a.txt", "a\n"), { usageLimitUntil: RESET }]);
    expect(limited).toMatchObject({ reason: "rate-limited", session: expect.any(String) });
    expect(limited.all("limit").at(-1)).toEqual({ kind: "limit", ...cli.limit });
    expect(server.requests).toHaveLength(2);

    const abort = new AbortController();
    const running = run([bash("echo $$ > tmp; mv tmp pid; sleep 600"), { hang: true }], {
      after: limited,
      signal: abort.signal,
    });
    const tool = await eventually(() => Number(repo.read("pid")));
    abort.abort();
    const killed = await running;
    expect(killed.reason).toBe("interrupted");
    expect(isAlive(tool)).toBe(false);

    // OpenCode names its session only once the model has replied.
    const last = await run([{ text: "Done." }], { after: killed.session ? killed : limited });
    expect(last).toMatchObject({ reason: "stop", session: limited.session, report: "Done." });
    expect(server.requests.at(-1).userTexts[0].trim()).toBe("Say hello.");
    const counted = [limited, killed, last].reduce((sum, { tokens }) => sum + (tokens?.input ?? 0), 0);
    expect(counted / TOKENS_PER_REPLY.input).toBe(cli.repliesCounted ?? 3);
    expect(repo.git("status", "--porcelain", "--ignored")).toBe("?? a.txt\n?? pid");
  });

  test("stops at a bad key, with the fix", async () => {
    const { server, run } = await setUp();
    const result = await run([{ status: 401, message: "Not a key of ours" }]);
    expect(result).toMatchObject({ reason: "error", cause: "auth", note: expect.stringContaining(cli.keyFix) });
    expect(server.requests.length).toBeLessThan(3);
  });

  test("does not sleep through a rate limit", async () => {
    const { run, server } = await setUp();
    const result = await run([{ status: 429, message: "Rate limit exceeded", headers: { "retry-after": "50" } }]);
    expect(result.reason).toBe("rate-limited");
    expect(server.requests).toHaveLength(1);
    expect(result.all("limit").at(-1).account).toBeFalsy();
  });

  test("blames the provider for a 503", async () => {
    const { run, server } = await setUp();
    const result = await run([{ status: 503, headers: { "retry-after-ms": "300" } }]);
    expect(result).toMatchObject({ reason: "error", cause: "provider" });
    expect(server.requests.length).toBeLessThan(6);
  });

  test("reports an unknown session as lost", async () => {
    const { run, server } = await setUp();
    const result = await run([{ text: "Done." }], { after: { session: "0199aaaa-bbbb-4ccc-8ddd-eeeeeeeeeeee" } });
    expect(result).toMatchObject({ reason: "start-failed", cause: "session-lost" });
    expect(server.requests).toEqual([]);
  });

  // pi takes no list of servers.
  if (name !== "pi") {
    test("in the sandbox, calls its servers, heeds the owner's denials, and has no secret on a command line", async (context) => {
      requireSandbox(context);
      const { server, repo, home, worker, run } = await setUp({
        "server.sh": `printf %s "$1 $DOCS_KEY" > given; exec '${MCP_SERVER.command}' '${MCP_SERVER.args[0]}'`,
        "secret.txt": "For no agent",
      });
      for (const [index, files] of (cli.denials ?? []).entries()) append([home, repo.dir][index], files);
      const forbidden = cli.denials ? [bash("touch mine"), bash("touch theirs")] : [];
      if (JSON.stringify(cli.denials ?? "").includes("secret.txt")) forbidden.push(read("secret.txt"));
      const ours = { command: "sh", args: ["server.sh", "s3cond word"], env: { DOCS_KEY: `s3cret "it's"! \\ é` } };
      const settings = { claude: { env: { FROM_SETTINGS: "s3ttings" } } }[name];
      const real = builtInAdapters.find((each) => each.name === worker.adapter);
      const words: string[] = [];
      const modes: number[] = [];
      const isPrivate = (word) => word.startsWith("/tmp/flywheel-") && word.endsWith(".json");
      const spawn = (host, launch) => {
        words.push(...launch.args);
        modes.push(...launch.args.filter(isPrivate).map((path) => statSync(path).mode & 0o777));
        return host.spawn(launch);
      };
      const calls = [NOTE, write(".npmrc", "a\n"), ...forbidden, bash("echo $FROM_SETTINGS > setting")];
      const result = await run([...calls, { text: "Fine." }], {
        adapter: {
          ...real,
          run: (request, host) => real.run(request, { ...host, spawn: (each) => spawn(host, each) }),
        },
        options: { settings, mcp: { mcpServers: { ours } } },
        sandbox: { writable: [home] },
      });

      expect(result.reason, result.note).toBe("stop");
      const made = ["noted", ".npmrc", "mine", "theirs"].filter((path) => existsSync(join(repo.dir, path)));
      expect(made).toEqual(["noted", ".npmrc"]);
      expect(server.requests.at(-1).body).not.toContain("For no agent");
      expect(repo.read("given")).toBe(`s3cond word ${ours.env.DOCS_KEY}`);
      expect(repo.read("setting").trim()).toBe(settings ? "s3ttings" : "");
      expect(words.join(" ")).not.toMatch(/s3(cret|cond|ttings)|server\.sh/);
      expect(modes).toEqual(name === "claude" ? [0o600, 0o600] : []);
      expect(words.filter(isPrivate).filter(existsSync)).toEqual([]);
    });
  }

  // It is the one CLI that starts a sandbox of its own.
  if (cli.headless) {
    test("opens its session for a person, and runs nothing that a worker left in the folder", async () => {
      const { server, repo, home, env, worker, run } = await setUp();
      append(repo.dir, cli.project);
      append(home, cli.trust?.(repo.dir) ?? {});
      const { session } = await run([{ text: "Hello." }]);
      const { openSession } = builtInAdapters.find((each) => each.name === worker.adapter);
      const [program, ...args] = [...cli.headless(openSession(session, repo.dir)), "Again."];
      const opened = promisify(execFile)(program, args, { cwd: repo.dir, env: { ...env, PWD: repo.dir } });
      opened.child.stdin.end();
      await opened;
      expect(server.requests.at(-1).userTexts.join()).toMatch(/Say hello\..*Again\./s);
      expect(repo.git("status", "--porcelain", "--ignored")).not.toContain("-ran");
    });
  }

  if (name === "codex") {
    test("leaves a login that it has refreshed inside the sandbox in the owner's home", async (context) => {
      requireSandbox(context);
      const { server, home, run, env } = await setUp();
      const login = join(home, ".codex/auth.json");
      const token = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.x`;
      const tokens = { id_token: token({}), access_token: token({ exp: 1 }), refresh_token: "old", account_id: "a" };
      writeFileSync(login, JSON.stringify({ auth_mode: "chatgpt", tokens, last_refresh: "2020-01-01T00:00:00Z" }));
      const url = `http://127.0.0.1:${server.port}`;
      const provider = { name: "scripted", base_url: `${url}/v1`, requires_openai_auth: true };
      const result = await run([{ text: "Hello." }], {
        options: { settings: { chatgpt_base_url: url, model_providers: { scripted: provider } } },
        env: { ...env, CODEX_REFRESH_TOKEN_URL_OVERRIDE: `${url}/oauth/token` },
        sandbox: { writable: [join(home, ".codex")] },
      });
      expect(JSON.parse(readFileSync(login, "utf8")).tokens.refresh_token).toBe("refreshed");
      expect(result.reason).toBe("stop");
    });

    test("where its own sandbox cannot start, reviews inside flywheel's, and otherwise says so", async (context) => {
      requireSandbox(context);
      const { server, home, run, isolated } = await setUp({}, { NO_MORE_NAMESPACES: "1" });
      context.skip(!isolated, "this machine allows no private namespace");
      const review = (more) =>
        run([bash("cat README.md; touch a.txt"), NOTE, { text: "Fine." }], { role: "reviewer", ...more });

      expect(await review()).toMatchObject({
        reason: "start-failed",
        note: expect.stringMatching(/cannot start here.*namespace.*sandbox_mode/),
      });
      expect(server.requests).toEqual([]);
      const sandbox = { writable: [join(home, ".codex")], readOnlyCwd: true };
      expect((await review({ sandbox, options: { mcp: { mcpServers: { ours: MCP_SERVER } } } })).reason).toBe("stop");
      expect(server.requests[0].body).toContain("danger-full-access");
      const [shell, call] = server.requests.at(-1).toolResults;
      expect([shell.text, call.text]).toEqual([
        expect.stringMatching(/Read me.*Read-only/s),
        expect.stringContaining("unsupported"),
      ]);
    });
  }

  test("as a reviewer, sees CLAUDE.md, reads, cannot write, and runs only what config names", async () => {
    const project = Object.entries(cli.project).map(([path, content]) => [path, asText(content)]);
    const { server, repo, home, run } = await setUp({
      "CLAUDE.md": "Indent with three spaces.",
      ...Object.fromEntries(project),
    });
    append(home, cli.user);
    const result = await run([read("README.md"), write("a.txt", "a\n"), bash("touch b.txt"), { text: "Fine." }], {
      role: "reviewer",
      options: cli.ours ?? { mcp: { mcpServers: { ours: touch("named-in-config") } } },
    });

    expect(result).toMatchObject({ reason: "stop", report: "Fine." });
    expect(server.requests[0].body.includes("Indent with three spaces.")).toBe(true);
    expect(server.requests.at(-1).toolResults[0].text).toContain("Read me");
    expect(repo.git("status", "--porcelain", "--ignored")).toBe("?? named-in-config");
  });
});
