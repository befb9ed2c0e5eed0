import { once } from "node:events";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI, cliIn, createRepo, eventually } from "@flywheel-factory/testing";
import { pinnedClaude, requirePinnedClaude, startModelServer } from "@flywheel-factory/testing/agents";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";

async function connect({ dir, env }, { more = {}, options = {} } = {}) {
  const client = new Client({ name: "test", version: "1" }, options);
  const args = [CLI, "mcp", "--session", "lead-1"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: dir, env: { ...env, ...more } }),
  );
  onTestFinished(() => client.close());
  const send = (name, input = {}) => client.callTool({ name, arguments: input });
  const expecting = (isError) => async (name, input) => {
    const result = await send(name, input);
    expect(result.isError, result.content[0].text).toBe(isError);
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    return result.structuredContent;
  };
  const call = expecting(false);
  return {
    client,
    send,
    call,
    refusal: async (name, input) => (await expecting(true)(name, input)).error,
    async finish(name, input) {
      let state = await call(name, input);
      while (!state.done) state = await call("wait_job", { job: state.job });
      return state.result;
    },
  };
}

const PLAN = { units: [{ id: "b", brief: "owns: b.txt (new)\nneeds: a\ngate: test -f b.txt\n\n# TASK: B\n" }] };

test("a lead plans, dispatches and lands, and reads what the commands print with --json", async () => {
  const script = `if [ $FLYWHEEL_ROLE = planner ]; then cat "$NOTES/plan"; else ${WRITE}; fi`;
  const factory = await plannedFactory([], { script });
  factory.write({ "../notes/plan": JSON.stringify(PLAN) });
  factory.addBrief("a");
  const { client, call, finish } = await connect(factory);

  const { tools } = await client.listTools();
  const readers = tools.filter(({ annotations }) => annotations.readOnlyHint).map(({ name }) => name);
  expect(readers).toEqual(["status", "next", "inbox", "explain", "wait_job"]);
  const page = readFileSync(new URL("../../../docs/agents.md", import.meta.url), "utf8");
  for (const { name, inputSchema } of tools) {
    const row = page.split("\n").find((line) => line.startsWith(`| \`${name}\` |`));
    for (const key of Object.keys(inputSchema.properties).filter((each) => each !== "wait_seconds"))
      expect(row, name).toContain(`\`${key}\``);
  }

  expect(await call("log", { kind: "planned", task: "a" })).toMatchObject({ event: { session: "lead-1" } });
  expect(await finish("plan", { goal: "Have b", accept: ["test -f b.txt"] })).toMatchObject({ units: [{ id: "b" }] });
  expect((await call("next")).actions).toMatchObject([{ kind: "DISPATCH", task: "a" }, { task: "b" }]);
  expect(await finish("run", { task: "a", worktree: true })).toMatchObject({ reason: "stop", wrote: ["a.txt"] });
  const parked = await finish("drive", { approve: true });
  expect(parked.outcome.notLanded).toHaveLength(2);
  const json = async (...args) => JSON.parse(await factory.ok(...args, "--json"));
  expect(await call("status")).toEqual(await json("status"));
  expect(await call("inbox")).toEqual({ items: await json("inbox") });
  expect(await call("explain", { task: "a" })).toEqual(await json("explain", "a"));

  await factory.ok("approve", "a", "b");
  expect(await finish("drive")).toMatchObject({ goals: [{ met: true }] });
  expect(landedTasks(factory)).toEqual(["a", "b"]);
  await factory.ok("verify", "--all", "--log");
});

test("what a command would refuse is a tool error with its fix, and records nothing", async () => {
  const factory = await plannedFactory(["a"]);
  const { send, call, refusal } = await connect(factory);
  await factory.ok("suspend", "--session", "me", "--reason", "release day");
  const before = factory.events();

  const { error } = JSON.parse((await factory.flywheel("run", "a", "--json")).stdout);
  expect(await refusal("run", { task: "a", wait_seconds: 50 })).toEqual({ ...error, code: "refused" });
  expect(await refusal("log", { kind: "validated", task: "a" })).toMatchObject({ fix: "flywheel validate a" });
  expect(await refusal("explain", { task: "b" })).toMatchObject({ code: "unknown-unit" });
  expect(await refusal("plan", { goal: "README.md" })).toMatchObject({ fix: "flywheel plan --from README.md" });
  expect(await refusal("wait_job", { job: 9 })).toMatchObject({ code: "usage" });
  for (const [input, said] of [
    [{ dryrun: true }, "dryrun"],
    [{ onto: " " }, "onto"],
    [{ budget: 0 }, "budget"],
    [{ wait_seconds: 3600 }, "wait_seconds"],
  ])
    expect(await send("drive", input)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(said) }],
    });
  expect(factory.events()).toEqual(before);

  factory.write({ ".flywheel/config.json": "{" });
  expect(await refusal("next")).toMatchObject({ code: "config" });
  expect(await call("status")).toMatchObject({ counts: { planned: 1 } });
});

test("it starts where there is no factory, says so, and finds one that is made later", async () => {
  const repo = cliIn(createRepo());
  const { call, refusal } = await connect(repo, { options: { versionNegotiation: { mode: "auto" } } });
  expect(await refusal("status")).toMatchObject({ code: "no-factory", fix: "flywheel init" });
  await repo.flywheel("init", "--adapter", "command");
  expect(await call("status")).toMatchObject({ units: [] });
});

test("with an attempt's environment it reads, and every write refuses", async () => {
  const factory = await plannedFactory(["a"], { script: `${WRITE}; printf %s "$FLYWHEEL_INSIDE" > "$NOTES/mark"` });
  await factory.ok("run", "a", "--worktree");
  const before = factory.events();
  const inside = { dir: join(factory.dir, ".flywheel/worktrees/a"), env: factory.env };
  const { call, refusal } = await connect(inside, { more: { FLYWHEEL_INSIDE: factory.read("../notes/mark") } });

  expect(await call("status")).toMatchObject({ counts: { finished: 1 } });
  const writes = { log: { kind: "note", note: "Hi" }, plan: { goal: "More" }, run: { task: "a" }, drive: {} };
  for (const [name, input] of Object.entries(writes))
    expect(await refusal(name, input)).toMatchObject({ code: "refused", rule: "inside" });
  expect(factory.events()).toEqual(before);
});

test("run warns of commits that origin lacks, as the command does", async () => {
  const factory = await plannedFactory(["a"]);
  factory.git("update-ref", "refs/remotes/origin/main", "HEAD");
  factory.git("commit", "--allow-empty", "--message", "More");
  const { call } = await connect(factory);
  const { warnings } = await call("run", { task: "a", worktree: true, wait_seconds: 50 });
  expect(warnings).toContainEqual(expect.stringContaining("main is ahead of origin/main by 1 commit"));
});

const SLOW = { script: `${WRITE}; ${pauseAt("$FLYWHEEL_TASK")}` };

test("a long dispatch answers with a job, which goes on while other calls are served", async () => {
  const factory = await plannedFactory(["a", "b"], SLOW);
  const { call, refusal, finish } = await connect(factory);
  const { job, done } = await call("run", { task: "a", worktree: true, wait_seconds: 0 });
  expect(done).toBe(false);
  const other = await call("run", { task: "b", worktree: true, wait_seconds: 0 });
  await Promise.all([reached(factory, "a"), reached(factory, "b")]);

  expect(await call("wait_job", { job, wait_seconds: 0.1 })).toMatchObject({ done: false });
  expect(await refusal("run", { task: "a" })).toMatchObject({ code: "refused" });
  expect(await finish("cancel_job", { job: other.job })).toMatchObject({ task: "b", reason: "interrupted" });
  resume(factory, "a");
  expect(await finish("wait_job", { job })).toMatchObject({ task: "a", reason: "stop" });
});

test("a cancelled call stops its agent and keeps the work", async () => {
  const factory = await plannedFactory(["a"], SLOW);
  const { client } = await connect(factory);
  const cancel = new AbortController();
  const calling = client.callTool({ name: "drive", arguments: { wait_seconds: 50 } }, { signal: cancel.signal });
  await reached(factory, "a");
  cancel.abort();
  await expect(calling).rejects.toThrow();
  await eventually(() =>
    expect(factory.events("finished")).toMatchObject([{ reason: "interrupted", wrote: ["a.txt"] }]),
  );
});

test("stdout has only the protocol, and when stdin ends the work is kept and the server exits", async () => {
  const factory = await plannedFactory(["a"], SLOW);
  factory.write({ "../noise.cjs": 'process.on("SIGUSR2", () => console.log("noise"));' });
  const server = execa(process.execPath, ["-r", join(factory.outside, "noise.cjs"), CLI, "mcp"], {
    ...{ cwd: factory.dir, env: factory.env, extendEnv: false },
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  const send = (id, method, params) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  send(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "a", version: "1" } });
  server.stdin.write("not JSON\n");
  send(2, "tools/call", { name: "drive", arguments: { wait_seconds: 0 } });
  await reached(factory, "a");
  const printed = once(server.stderr, "data");
  process.kill(server.pid, "SIGUSR2");
  await printed;
  server.stdin.end();

  const { stdout, stderr } = await server;
  expect(stdout.split("\n").map((line) => JSON.parse(line).id)).toEqual([1, 2]);
  expect(stderr).toContain("noise");
  expect(factory.events("finished")).toMatchObject([{ reason: "interrupted", wrote: ["a.txt"] }]);
});

test("no other command loads the SDK", () => {
  const holdsSdk = (name) => readFileSync(join(CLI, "../../dist", name), "utf8").includes("tools/call");
  expect([holdsSdk("flywheel.cjs"), holdsSdk("mcp.cjs")]).toEqual([false, true]);
});

test("Claude Code leads a unit to its landing through the tools", async (context) => {
  requirePinnedClaude(context);
  const use = (name, input) => ({ tool: `mcp__flywheel__${name}`, input });
  const model = await startModelServer(({ turns, toolResults }) => {
    const opening = [use("explain", { task: "a" }), use("drive", { wait_seconds: 0 })][turns];
    if (opening) return opening;
    const { job, done } = JSON.parse(toolResults.at(-1).text);
    return done ? { text: "It has landed." } : use("wait_job", { job });
  });
  const claude = pinnedClaude(model);
  const factory = await plannedFactory([]);
  factory.addBrief("a");
  const config = JSON.stringify({ mcpServers: { flywheel: { command: process.execPath, args: [CLI, "mcp"] } } });
  const flags = ["-p", "--strict-mcp-config", "--mcp-config", config, "--allowedTools", "mcp__flywheel"];
  const { stdout } = await execa(join(claude.bin, "claude"), flags, {
    cwd: factory.dir,
    env: { ...factory.env, ...claude.env, PATH: [claude.bin, factory.env.PATH].join(delimiter) },
    extendEnv: false,
    input: "Land the briefs.",
  });

  expect(stdout).toBe("It has landed.");
  expect(model.requests.at(-1).toolResults[0]).toEqual({
    isError: true,
    text: expect.stringContaining("flywheel log --task a --kind planned"),
  });
  expect(landedTasks(factory)).toEqual(["a"]);
});
