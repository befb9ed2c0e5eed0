import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInAdapters, defineCliAdapter } from "@flywheel-factory/adapters";
import { checkAdapter } from "@flywheel-factory/adapters/conformance";
import { bareEnvironment, eventually, isAlive, tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

const failed = ({ checks }) => checks.filter(({ status }) => status === "fail");
const named = (checks) => checks.map(({ name }) => name);
const never = () => new Promise(() => {});

function recordingsOf(name) {
  const folder = join(import.meta.dirname, "../../fixtures", name);
  const files =
    existsSync(folder) && name !== "acp" ? readdirSync(folder).filter((file) => file.endsWith(".jsonl")) : [];
  const all = files.map((file) => [file, readFileSync(join(folder, file), "utf8")]);
  return Object.fromEntries(all.filter(([, text]) => text.trim()));
}

test.each(builtInAdapters.map((adapter) => [adapter.name, adapter]))("%s keeps the contract", async (name, adapter) => {
  const options = "command" in adapter.options.shape ? { command: "agent" } : {};
  const result = await checkAdapter(adapter, { options, recordings: recordingsOf(name) });
  expect(failed(result)).toEqual([]);
  const passed = named(result.checks.filter(({ status }) => status === "pass"));
  if (name !== "sim") expect(passed).toEqual(expect.arrayContaining(["missing-program", "garbage", "abort"]));
});

const cli = {
  name: "acme",
  command: "acme",
  capabilities: { resume: true, readOnly: true, cost: true, schema: true },
  args: ({ role, resume, schema }) => [role, resume?.session ?? "", schema ? "json" : ""],
  parse: () => (event) => (event.kind ? [event] : []),
};
const sound = defineCliAdapter(cli);
const stream = (...seen) => ({ recordings: { run: seen.map((each) => JSON.stringify(each)).join("\n") } });

test("an adapter may have no options, and may leave out the counts that are 0", async () => {
  const usages = [
    { input: 100, cache_read: 0 },
    { input: 100, output: 20 },
  ].map((tokens) => ({ kind: "usage", tokens }));
  const result = await checkAdapter({ ...sound, options: undefined }, stream(...usages));
  expect(failed(result)).toEqual([]);
  expect(result.checks).toContainEqual(expect.objectContaining({ name: "usage", status: "pass" }));
});

/** The sound adapter, but for what it does once its program has exited. */
const afterExit = (then) => ({
  ...sound,
  async *run(request, host) {
    let agent: { exit: Promise<number> };
    yield* sound.run(request, { ...host, spawn: (launch) => (agent = host.spawn(launch)) });
    yield* await then(await agent.exit, host);
  },
});

test.each([
  ["shape", { ...sound, run: undefined }],
  ["shape", { ...sound, apiVersion: 2 }],
  ["options", { ...sound, options: { shape: {}, safeParse: () => true } }],
  ["state-paths", { ...sound, statePaths: () => ["~/.acme"] }],
  ["probe", { ...sound, probe: async () => ({ ok: true }) }],
  ["probe", { ...sound, probe: async () => ({ ok: false }) }],
  ["probe", { ...sound, probe: () => Promise.reject(new Error("ENOENT")) }],
  ["missing-program", afterExit((status) => (status === 127 ? never() : []))],
  ["non-zero-exit", afterExit((status) => (status === 3 ? [{ kind: "end", reason: "stop" }] : []))],
  ["garbage", defineCliAdapter({ ...cli, parse: () => (event) => event.message.parts })],
  ["abort", afterExit((_, { signal }) => (signal.aborted ? never() : []))],
  ["large-prompt", defineCliAdapter({ ...cli, args: (request) => [...cli.args(request), request.prompt] })],
  [
    "large-prompt",
    { ...sound, run: (request, host) => sound.run({ ...request, prompt: request.prompt.slice(0, 9999) }, host) },
  ],
  ["resume", defineCliAdapter({ ...cli, args: ({ role }) => [role] })],
  [
    "read-only",
    defineCliAdapter({ ...cli, args: ({ role, resume }) => [`${role === "reviewer"}`, `${resume?.session}`] }),
  ],
  ["replay", sound, stream({ type: "unread" })],
  ["observations", sound, stream({ kind: "end", reason: "done" })],
  ["observations", sound, stream({ kind: "message" })],
  ["usage", sound, stream({ kind: "usage", cost: 2 }, { kind: "usage", cost: 1 })],
  ["usage", sound, stream({ kind: "usage", cost: 2 }, { kind: "usage" })],
])("a broken adapter fails %s, and nothing else (%#)", async (check, adapter, options) => {
  const result = await checkAdapter(adapter, { timeoutMs: 1000, ...options });
  expect(result.ok).toBe(false);
  expect(failed(result)).toEqual([
    { name: check, status: "fail", detail: expect.any(String), fix: expect.any(String) },
  ]);
});

test("an adapter that waits for an answer is not blamed for what it never got to say", async () => {
  async function* run(_, host) {
    const agent = host.spawn({ command: "acme", args: [] });
    agent.stdin.write('{"method":"initialize"}\n');
    await agent.exit;
    agent.stdin.end();
    yield { kind: "end", reason: "start-failed" };
  }
  const { ok, checks } = await checkAdapter({ ...sound, run });
  expect(ok).toBe(true);
  expect(named(checks.filter(({ detail }) => detail.includes("live run can tell")))).toEqual([
    "large-prompt",
    "resume",
    "read-only",
  ]);
});

const AGENT = `#!/bin/sh
echo $$ >> "$HOME/runs"
[ "$FLAW" = hangs ] && exec sleep 600
prompt=$(cat)
code=$(echo "$prompt" | grep -o '[0-9]\\{6\\}')
[ -n "$code" ] && echo "$code" > "$HOME/memory"
[ -n "$2" ] && [ "$FLAW" != forgets ] && code=$(cat "$HOME/memory")
[ -n "$3" ] && code='{\\"sum\\":5}'
file=$(echo "$prompt" | grep -o '[a-z]*\\.txt')
if [ -n "$file" ] && [ "$1" = worker -o "$FLAW" = writes ]; then echo hello > "$file"; fi
printf '%s\\n' '{"kind":"session","session":"s1"}' '{"kind":"step"}' "{\\"kind\\":\\"text\\",\\"text\\":\\"$code\\"}"
[ "$FLAW" = free ] || echo '{"kind":"usage","cost":0.01}'
echo '{"kind":"end","reason":"stop"}'
`;

function agent(FLAW) {
  const env = { ...bareEnvironment(tempDir()), FLAW };
  writeFileSync(join(env.PATH, "acme"), AGENT, { mode: 0o755 });
  const runs = join(env.HOME, "runs");
  return { env, runs: () => (existsSync(runs) ? readFileSync(runs, "utf8").split("\n").filter(Boolean) : []) };
}

test.each([
  ["none", [], 5],
  ["forgets", ["live-resume"], 5],
  ["writes", ["live-read-only"], 5],
  ["free", ["live-run"], 1],
])("live checks run the agent, whose flaw is: %s", async (flaw, checks, count) => {
  const { env, runs } = agent(flaw);
  expect(named(failed(await checkAdapter(sound, { live: { env } })))).toEqual(checks);
  expect(runs()).toHaveLength(count);
});

test("an interrupted live check leaves no agent running", async () => {
  const { env, runs } = agent("hangs");
  const stop = new AbortController();
  const checking = checkAdapter(sound, { live: { env }, signal: stop.signal });
  await eventually(() => expect(runs()).toHaveLength(1));
  stop.abort(new Error("enough"));
  await expect(checking).rejects.toThrow("enough");
  expect(isAlive(Number(runs()[0]))).toBe(false);
});
