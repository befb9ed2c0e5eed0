import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { context, FIXTURES, fixture, jsonl, replay } from "../test/replay.js";
import { builtInAdapters, defineCliAdapter } from "./index.js";

const [claude, command, sim] = builtInAdapters;
const recording = (name) => fixture(`claude/${name}`);

describe("claude", () => {
  test("reads a stream the same wherever it is cut into chunks", async () => {
    const bytes = Buffer.from(recording("usage-limit").trimEnd());
    const whole = await replay(claude, [bytes]);
    const inCharacter = bytes.indexOf("·", bytes.lastIndexOf("\n")) + 1;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(bytes.length)), async (cuts) => {
        const edges = [0, inCharacter, ...cuts, bytes.length].sort((a, b) => a - b);
        const chunks = edges.slice(1).map((edge, index) => bytes.subarray(edges[index], edge));
        expect((await replay(claude, chunks)).seen).toEqual(whole.seen);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("skips noise, unknown events and a line that is too long", async () => {
    const tooLong = jsonl({ type: "system", subtype: "init", session_id: "lost", padding: "x".repeat(2 ** 24) });
    const noise = ["warning\n{broken\n[1]\n", jsonl({ type: "new" }, { type: "assistant" }), tooLong];
    const clean = await replay(claude, [recording("success")]);
    expect((await replay(claude, [...noise, recording("success")])).seen).toEqual(clean.seen);
  });

  test("never reads a limit or a bad key from the model's text", async () => {
    const stream = recording("success").replaceAll("All done.", "API Error: 401. 429 You've hit your limit");
    expect((await replay(claude, [stream])).all("end")).toEqual([{ kind: "end", reason: "stop" }]);
  });

  test("gives up on the first 401", async () => {
    const { seen } = await replay(claude, [recording("auth-error").split("\n").slice(0, 2).join("\n")]);
    expect(seen.at(-1)).toMatchObject({ kind: "end", reason: "error", cause: "auth" });
  });

  test("names the session only once the agent has opened it", async () => {
    expect((await replay(claude, [recording("resume-unknown")])).all("session")).toEqual([]);
  });

  test("adds up the results of one run, with reasoning apart from output", async () => {
    const used = { sonnet: { inputTokens: 5, outputTokens: 10, thinkingTokens: 4, costUSD: 1 } };
    const result = { type: "result", total_cost_usd: 99, model_usage_since_last_result: used };
    expect((await replay(claude, [jsonl(result, result)])).last("usage")).toMatchObject({
      cost: 2,
      tokens: { input: 10, output: 12, reasoning: 8 },
    });
  });

  test("leaves the cost of a resumed run unknown when the CLI gives only the session's", async () => {
    const stream = jsonl({ type: "result", total_cost_usd: 3, usage: { input_tokens: 7 } });
    expect((await replay(claude, [stream])).last("usage")).toMatchObject({ cost: 3, tokens: { input: 7 } });
    const resumed = await replay(claude, [stream], { resume: { session: "s" } });
    expect(resumed.last("usage")).toMatchObject({ cost: undefined, tokens: { input: 7 } });
  });

  test("sends the prompt on stdin, and the options as flags", async () => {
    const options = { allowed_tools: ["Bash(npm:*)", "WebFetch"], disallowed_tools: [], max_turns: 7 };
    const { prompt, flag } = await replay(claude, [], { options, model: "opus" });
    expect(prompt).toBe("Do it.");
    expect(["--model", "--allowedTools", "--disallowedTools", "--max-turns"].map(flag)).toEqual([
      "opus",
      "Bash(npm:*),WebFetch",
      undefined,
      "7",
    ]);
  });

  test("names an option that is wrong", async () => {
    await expect(replay(claude, [], { options: { max_turns: "many" } })).rejects.toThrow(/max_turns: .*number/);
  });

  test("looks for the program on the agent's PATH alone", async () => {
    const bin = tempDir();
    const missing = { ok: false, problem: "claude is not on PATH", fix: expect.stringContaining("npm install") };
    expect(await claude.probe({ ...context, env: { PATH: bin } })).toEqual(missing);
    writeFileSync(join(bin, "claude"), "", { mode: 0o755 });
    expect(await claude.probe({ ...context, env: { PATH: bin } })).toEqual({ ok: true });
  });

  test("keeps its state under HOME, or where CLAUDE_CONFIG_DIR says", () => {
    expect(claude.statePaths({ HOME: "/h" })).toEqual(["/h/.claude"]);
    expect(claude.statePaths({ HOME: "/h", CLAUDE_CONFIG_DIR: "/c" })).toEqual(["/c"]);
  });
});

describe("command", () => {
  test("is ready only with a command", async () => {
    expect(await command.probe({ ...context, options: { command: "true" } })).toEqual({ ok: true });
    for (const options of [{}, { command: " " }]) {
      expect(await command.probe({ ...context, options })).toMatchObject({
        fix: expect.stringContaining("config set"),
      });
      expect((await replay(command, [], { options })).last("end").reason).toBe("start-failed");
    }
  });
});

describe("sim", () => {
  const START = '{"type":"step_start","sessionID":"s1"}';
  const FINISH = '{"type":"step_finish","part":{"reason":"stop"}}';

  function typed(content) {
    const root = tempDir();
    writeFileSync(join(root, "stream.jsonl"), content);
    return replay(sim, [], { root, model: "stream.jsonl" });
  }

  test.each([
    ["cleanly", `${START}\n${FINISH}\n`],
    ["with a BOM, CRLF and no last newline", `\uFEFF${START}\r\n${FINISH}`],
    ["with indents and blank lines", `\n  ${START} \n\n\t${FINISH}\n\n`],
    ["as UTF-16", Buffer.from(`\uFEFF${START}\r\n${FINISH}\r\n`, "utf16le")],
  ])("gives a session and a clean stop for two lines saved %s", async (_, content) => {
    expect((await typed(content)).seen).toEqual([
      { kind: "session", session: "s1" },
      { kind: "step" },
      { kind: "usage", tokens: undefined, cost: undefined },
      { kind: "end", reason: "stop" },
    ]);
  });

  test.each([
    [`${START}\n${FINISH.slice(0, -1)}`, "line 2 is not one whole JSON object"],
    [START, "end it with"],
    ["", "end it with"],
    [`${START}\n{"type":"step_finish"}`, "part.reason"],
  ])("says what is wrong with %j", async (content, note) => {
    expect((await typed(content)).last("end")).toMatchObject({ reason: "error", note: expect.stringContaining(note) });
  });

  test("sums usage over the steps of an opencode stream", async () => {
    const { last, all } = await replay(sim, [], { model: "opencode/success.jsonl" });
    expect(last("usage").tokens).toEqual({ input: 1000, output: 100, reasoning: 0, cache_read: 4000, cache_write: 0 });
    expect(last("usage").cost).toBeCloseTo(0.0057, 6);
    expect(all("tool").map(({ name }) => name)).toEqual(["write", "edit", "bash"]);
  });

  test.each([
    ["opencode/rate-limit", "end", { reason: "rate-limited" }],
    ["opencode/auth-error", "end", { reason: "error", cause: "auth" }],
    ["opencode/cut-off", "end", { reason: "length" }],
    ["opencode/permission-denied", "denied", { write: "/outside.txt" }],
    ["claude/success", "end", { reason: "stop" }],
    ["claude/permission-denied", "text", { text: "All done." }],
  ])("replays %s from an absolute path", async (name, kind, expected) => {
    const { last } = await replay(sim, [], { root: "/", model: join(FIXTURES, `${name}.jsonl`) });
    expect(last(kind)).toMatchObject(expected);
  });

  test.each([undefined, "missing.jsonl", "claude"])("is not ready when the model is %s", async (model) => {
    expect(await sim.probe({ ...context, model })).toMatchObject({ ok: false });
    expect((await replay(sim, [], { model })).last("end").reason).toBe("start-failed");
  });
});

describe("defineCliAdapter", () => {
  const echo = defineCliAdapter({
    name: "echo",
    command: "sh",
    args: ({ role }) => [role],
    parse: () => (event) => [{ kind: "text", text: event.say }],
  });

  test("makes a whole adapter from a command and a parser", async () => {
    const { seen, launch } = await replay(echo, [jsonl({ say: "hi" })]);
    expect(seen).toEqual([{ kind: "text", text: "hi" }]);
    expect(launch).toEqual({ command: "sh", args: ["worker"] });
    expect(echo).toMatchObject({ apiVersion: 1, capabilities: { resume: false, cost: false } });
  });

  test("does not fall back on this process's PATH", async () => {
    expect(await echo.probe(context)).toMatchObject({ ok: false, problem: "sh is not on PATH" });
  });
});
