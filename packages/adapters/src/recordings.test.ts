import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import { parse } from "smol-toml";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FIXTURES, fixture, jsonl, replay } from "../test/replay.js";
import { builtInAdapters } from "./index.js";

const { claude, codex, opencode, pi, acp, command } = Object.fromEntries(
  builtInAdapters.map((each) => [each.name, each]),
);
const ACP = { options: { command: "agent" } };

/** The ending, the steps, the fresh input, cached input and output tokens, and the cost. A dash is unknown. */
const EXPECTED = {
  claude: {
    "api-limit": "rate-limited 0 0/0/0 0",
    "auth-error": "error/auth 0 - -",
    "context-full": "error/session-lost 1 100/1000/10 0.000525",
    "no-credit": "error/auth 0 0/0/0 0",
    "no-model": "start-failed 0 0/0/0 0",
    "cut-off": "length 4 1000/4000/100 0.0039",
    "limit-allowed": "stop 1 100/1000/10 0.000525",
    "max-budget": "capped 2 300/2000/30 0.00135",
    "max-turns": "capped 2 300/2000/30 0.00135",
    "permission-denied": "stop 4 1000/4000/100 0.0039",
    "rate-limit": "rate-limited 0 - -",
    "read-only": "stop 3 600/3000/60 0.002475",
    "resume-first": "stop 4 1000/4000/100 0.0039",
    "resume-unknown": "start-failed/session-lost 0 0/0/0 0",
    resume: "stop 1 500/1000/50 0.001725",
    schema: "stop 1 100/1000/10 0.000525",
    "server-error": "error/provider 0 0/0/0 0",
    sigint: "error 1 100/1000/10 0.000525",
    sigterm: "- 1 100/1000/1 -",
    success: "stop 4 1000/4000/100 0.0039",
    "tool-fail": "stop 3 600/3000/60 0.002475",
    "usage-limit": "rate-limited 0 0/0/0 0",
  },
  codex: {
    "at-capacity": "error/provider 0 - -",
    "context-full": "error/session-lost 1 - -",
    "no-credit": "error/auth 0 - -",
    "no-model": "start-failed 0 - -",
    "spend-cap": "error/auth 0 - -",
    "auth-error": "error/auth 0 - -",
    "cut-off": "length 1 - -",
    "rate-limit": "rate-limited 0 - -",
    "read-only": "stop 1 600/3000/60 -",
    "resume-first": "stop 4 1000/4000/100 -",
    resume: "stop 1 500/1000/50 -",
    schema: "stop 1 100/1000/10 -",
    "server-error": "error/provider 0 - -",
    sigterm: "- 1 - -",
    success: "stop 4 1000/4000/100 -",
    "tool-fail": "stop 2 600/3000/60 -",
    "unknown-model": "stop 4 1000/4000/100 -",
    "usage-limit-dated": "rate-limited 0 - -",
    "usage-limit": "rate-limited 0 - -",
  },
  opencode: {
    "context-full": "error/session-lost 1 100/1000/10 0.00075",
    "no-credit": "error/auth 0 - -",
    "auth-error": "error/auth 0 - -",
    "cut-off": "length 1 100/1000/10 0.00075",
    "permission-denied": "error 2 300/2000/30 0.00195",
    "rate-limit": "rate-limited 0 - -",
    "read-only": "stop 3 600/3000/60 0.0036",
    resume: "stop 1 500/1000/50 0.00255",
    "server-error": "error/provider 0 - -",
    sigterm: "- 1 - -",
    success: "stop 4 1000/4000/100 0.0057",
    "tool-fail": "stop 3 600/3000/60 0.0036",
  },
  pi: {
    "context-full": "error/session-lost 1 100/1000/10 0.00075",
    "no-model": "start-failed 0 0/0/0 -",
    "auth-error": "error/auth 0 0/0/0 -",
    "cut-off": "length 1 100/1000/10 0.00075",
    "rate-limit": "rate-limited 0 0/0/0 -",
    "read-only": "stop 3 600/3000/60 0.0036",
    resume: "stop 1 500/1000/50 0.00255",
    "server-error": "error/provider 0 0/0/0 -",
    sigterm: "- 1 100/1000/10 0.00075",
    success: "stop 4 1000/4000/100 0.0057",
    "tool-fail": "stop 3 600/3000/60 0.0036",
    "usage-limit": "rate-limited 0 0/0/0 -",
  },
  "gemini-acp": {
    "auth-error": "error/auth 0 - -",
    cancel: "error 1 - -",
    "context-full": "error/session-lost 1 - -",
    "no-model": "start-failed 0 - -",
    // Gemini CLI gives no sign of the cut.
    "cut-off": "stop 1 100/1000/10 -",
    "rate-limit": "rate-limited 0 - -",
    "read-only": "stop 3 600/3000/60 -",
    "resume-unknown": "start-failed/session-lost 0 - -",
    resume: "stop 1 500/1000/50 -",
    "server-error": "error/provider 0 - -",
    sigterm: "stop 2 300/2000/30 -",
    success: "stop 4 1000/4000/100 -",
    "usage-limit": "rate-limited 0 - -",
  },
  // Over ACP, OpenCode gives the tokens of its last reply alone.
  "opencode-acp": { success: "stop 4 400/1000/40 0.0057" },
};

function summary({ all, last }) {
  const { tokens, cost } = last("usage") ?? {};
  return [
    [last("end")?.reason ?? "-", last("end")?.cause ?? []].flat().join("/"),
    all("step").length,
    tokens ? `${tokens.input}/${tokens.cache_read}/${tokens.output}` : "-",
    cost === undefined ? "-" : Number(cost.toFixed(6)),
  ].join(" ");
}

function at(now) {
  vi.setSystemTime(new Date(now));
  onTestFinished(() => vi.useRealTimers());
}

describe.each(readdirSync(FIXTURES))("the recordings of %s", (cli) => {
  const adapter = { claude, codex, opencode, pi }[cli] ?? acp;

  test.each(readdirSync(join(FIXTURES, cli)).map((file) => file.replace(".jsonl", "")))("%s", async (name) => {
    const request = { ...(adapter === acp && ACP), role: name === "read-only" ? "reviewer" : "worker" };
    if (cli === "codex" && name === "resume")
      request.resume = (await replay(codex, [fixture("codex/resume-first")])).last("session");
    if (adapter === acp && name.startsWith("resume")) request.resume = { session: "s" };
    expect(summary(await replay(adapter, [fixture(`${cli}/${name}`)], request))).toBe(EXPECTED[cli][name]);
  });

  test("tell which files were written and what was run", async () => {
    const { all, last } = await replay(adapter, [fixture(`${cli}/success`)], adapter === acp ? ACP : {});
    const calls = [...new Map(all("tool").map((tool) => [tool.id, tool])).values()];
    expect(calls.map(({ writes, path, command }) => (writes ? path : command))).toEqual([
      ...Array(2).fill(expect.stringMatching(/hello\.txt$/)),
      expect.stringContaining("cat hello.txt"),
    ]);
    expect(all("tool-end").map(({ id }) => id)).toEqual(calls.map(({ id }) => id));
    expect(last("text").text).toBe("All done.");
  });

  test("have no limit or bad key in them for the model saying so", async () => {
    const words = "[Retry 1/2] 401 429: You've hit your usage limit. Invalid API key. Retrying in 4s...";
    const { all, last } = await replay(
      adapter,
      [fixture(`${cli}/success`).replaceAll("All done.", words)],
      adapter === acp ? ACP : {},
    );
    expect([all("limit"), last("end"), last("text").text]).toEqual([[], { kind: "end", reason: "stop" }, words]);
  });

  test.runIf(adapter !== acp)("read the same through `command` with a format", async () => {
    const stream = [fixture(`${cli}/success`)];
    const wrapped = await replay(command, stream, { options: { command: "wrapper", format: cli } });
    expect(wrapped.seen).toEqual((await replay(adapter, stream)).seen);
    expect([wrapped.launch.args, wrapped.prompt]).toEqual([["-c", "wrapper"], "Do it."]);
  });
});

describe("a limit", () => {
  const claudeSays = (result) => jsonl({ type: "result", is_error: true, api_error_status: 429, result });
  const codexSays = (message) => jsonl({ type: "turn.failed", error: { message } });
  const event = (rate_limit_info) => jsonl({ type: "rate_limit_event", rate_limit_info });
  const NOON = Date.parse("2027-03-13T12:00:00Z") / 1000;

  // New York's clocks go forward in the night after the 13th.
  test.each([
    ["You've hit your limit · resets 7:02pm (UTC)", "2027-03-13T19:02", true],
    ["You've hit your limit · resets 5pm (UTC)", "2027-03-13T17:00", true],
    ["You've hit your session limit · resets 9am (America/New_York)", "2027-03-14T13:00", true],
    ["You've hit your weekly limit · resets Mar 18 at 3:30am (Asia/Kolkata)", "2027-03-17T22:00", true],
    ["You've hit your Opus limit · resets Jan 2, 12am (Europe/Paris)", "2028-01-01T23:00", false],
    ["You're out of extra usage · resets 11pm", "2027-03-14T14:00", true],
    [
      "You have reached your specified API usage limits. You will regain access on 2027-04-01 at 00:00 UTC.",
      "2027-04-01T00:00",
      true,
    ],
    ["API Error: 429 Slow down", undefined, false],
  ])("is read from Claude Code's %j", async (message, reset, account) => {
    at("2027-03-13T17:00:30Z");
    const { last } = await replay(claude, [claudeSays(message)], { env: { HOME: FIXTURES, TZ: "Asia/Tokyo" } });
    expect(last("limit")).toEqual({ kind: "limit", resetAt: reset && `${reset}:00.000Z`, account });
  });

  test.each([
    [fixture("codex/usage-limit"), "2026-12-26T00:11"],
    [fixture("codex/usage-limit-dated"), "2026-12-30T17:06"],
    [codexSays("You've hit your usage limit. Upgrade, or try again in 2 days 3 hours 5 minutes."), "2026-12-27T20:05"],
    [codexSays("You’ve hit your usage limit. Try again later."), undefined],
    [codexSays("Quota exceeded. Check your plan and billing details."), undefined],
  ])("is read from Codex's message %#", async (stream, reset) => {
    at("2026-12-25T17:00:00Z");
    const { last } = await replay(codex, [stream], { env: { HOME: tempDir(), TZ: "America/New_York" } });
    expect(last("limit")).toEqual({ kind: "limit", resetAt: reset && `${reset}:00.000Z`, account: true });
    expect(last("end").reason).toBe("rate-limited");
  });

  test("is taken from Claude Code's event before its message", async () => {
    const { all } = await replay(claude, [fixture("claude/usage-limit")]);
    expect(all("limit")).toEqual([{ kind: "limit", resetAt: "2026-12-25T19:02:24.000Z", account: true }]);
  });

  test("that still lets work through is the fullest window, until a 429 tells of another", async () => {
    const unifiedWindows = {
      five_hour: { utilization: 0.2, resetsAt: 1 },
      seven_day_opus: { utilization: 0.8, resetsAt: NOON },
    };
    const healthy = event({ status: "allowed", rateLimitType: "five_hour", resetsAt: 1, unifiedWindows });
    expect((await replay(claude, [healthy, claudeSays("429")])).all("limit")).toEqual([
      { kind: "limit", used: 0.8, resetAt: "2027-03-13T12:00:00.000Z", account: false },
      { kind: "limit", account: false },
    ]);
    expect((await replay(claude, [fixture("claude/limit-allowed")])).last("limit")).toMatchObject({
      used: 0.9,
      account: true,
    });
  });

  test("is none while paid extra usage goes on", async () => {
    const { seen } = await replay(claude, [event({ status: "rejected", resetsAt: NOON, isUsingOverage: true })]);
    expect(seen).toEqual([]);
  });

  test("is read from OpenCode's log, but not one of its housekeeping", async () => {
    at("2027-03-13T12:00:00Z");
    const log = (small) =>
      `timestamp=t level=ERROR run=r message="stream error" modelID=m session.id=ses_1 small=${small} mode=primary ` +
      'error.error="AI_APICallError: Rate limit reached. Please try again in 20s."\n';
    expect((await replay(opencode, [], {}, log(true))).seen).toEqual([]);
    expect((await replay(opencode, [], {}, log(false))).seen).toMatchObject([
      { session: "ses_1" },
      { resetAt: "2027-03-13T12:00:20.000Z", account: false },
      { reason: "rate-limited" },
    ]);
  });
});

test.each([
  [claude, "claude/permission-denied", expect.stringContaining("hello.txt")],
  [opencode, "opencode/permission-denied", "/outside.txt"],
  [opencode, "opencode/read-only", undefined],
  [pi, "pi/read-only", expect.stringContaining("hello.txt")],
  [acp, "gemini-acp/read-only", "/repo/hello.txt"],
])("a refused call is reported %#", async (adapter, name, write) => {
  const { all } = await replay(adapter, [fixture(name)], { role: "reviewer", ...(adapter === acp && ACP) });
  expect(all("denied")[0]).toEqual({ kind: "denied", id: expect.any(String), write });
});

test.each([
  [opencode, "opencode/success", /"cost":[\d.]+/g, '"cost":0'],
  [pi, "pi/success", /"total":[\d.]+/g, '"total":0'],
])("a model with no price has no cost, not one of $0 %#", async (adapter, name, cost, zero) => {
  expect(summary(await replay(adapter, [fixture(name).replace(cost, zero)]))).toBe("stop 4 1000/4000/100 -");
});

describe("a total over the whole session", () => {
  test("is not counted by Codex when what came before is unknown", async () => {
    const { session } = (await replay(codex, [fixture("codex/resume-first")])).last("session");
    const resumed = await replay(codex, [fixture("codex/resume")], { resume: { session } });
    expect([resumed.all("usage"), resumed.last("session").state.output_tokens]).toEqual([[], 150]);
  });

  test("is this run's share of an ACP agent's cost", async () => {
    const resume = { session: "s", state: { cost: 0.005 } };
    const { last } = await replay(acp, [fixture("opencode-acp/success")], { ...ACP, resume });
    expect([last("usage").cost, last("session").state]).toEqual([expect.closeTo(0.0007, 9), { cost: 0.0057 }]);
  });
});

test("OpenCode's log says what its stream calls a server's error", async () => {
  const stream = jsonl({
    type: "error",
    error: { name: "UnknownError", data: { message: "Unexpected server error." } },
  });
  const log =
    'timestamp=t level=ERROR run=r message=failed ref=e error="ProviderModelNotFoundError: Model not found: a/b."\n';
  expect((await replay(opencode, [stream], {}, log)).last("end")).toEqual({
    kind: "end",
    reason: "start-failed",
    note: expect.stringMatching(/^Model not found: a\/b/),
  });
});

test("OpenCode is not asked to resume in another folder, where it would hang", async () => {
  const resume = (await replay(opencode, [fixture("opencode/success")])).last("session");
  const { seen, launch } = await replay(opencode, [], { resume, dir: "/elsewhere" });
  expect([seen, launch.command]).toMatchObject([[{ cause: "session-lost" }], ""]);
});

describe("Codex's config.toml", () => {
  function withConfig(toml) {
    const HOME = tempDir();
    mkdirSync(join(HOME, ".codex"));
    writeFileSync(join(HOME, ".codex/config.toml"), toml);
    return replay(codex, [], { env: { HOME } });
  }

  test("gives its provider, with no secret on the command line, and nothing else", async () => {
    const provider = 'base_url = "http://mine"\nexperimental_bearer_token = "s3cret"\nhttp_headers.X-Key = "s3cond"';
    const otel = '[otel.exporter.otlp-http]\nheaders.x-key = "s3 cret"';
    const { launch, config } = await withConfig(
      `\uFEFFnotify = ["beep"]\n[model_providers.mine]\n${provider}\n${otel}`,
    );
    expect(parse(config)).toMatchObject(parse(`[model_providers.mine]\n${provider}\n${otel}`));
    expect(config).not.toContain("beep");
    expect(JSON.stringify(launch)).not.toMatch(/s3 ?c|mine/);
    expect(readdirSync(launch.env.CODEX_HOME)).toEqual(["sessions"]);
  });

  test("is named when it is broken", async () => {
    await expect(withConfig("model = ")).rejects.toThrow(/config\.toml cannot be read/);
  });
});

test("Codex gets its servers and `settings` in a file, and none of them on its command line", async () => {
  const mcp = { mcpServers: { wiki: { url: "http://wiki/s3cret", headers: { "X-Key": "s3cond" } } } };
  const settings = { developer_instructions: "s3cular", features: { hooks: true }, notify: null };
  const { launch, config } = await replay(codex, [], { options: { mcp, settings } });
  expect(JSON.stringify(launch)).not.toContain("s3c");
  expect(parse(config)).toMatchObject({
    mcp_servers: { wiki: { url: "http://wiki/s3cret", http_headers: { "X-Key": "s3cond" } } },
    developer_instructions: "s3cular",
    features: { hooks: true, plugins: false },
  });
});

describe("an ACP agent", () => {
  const answers = (...results) => [jsonl(...results.map((result, id) => ({ jsonrpc: "2.0", id, result })))];
  const configOptions = ["model", "thought_level"].map((category) => ({
    id: `its-${category}`,
    category,
    currentValue: "x",
  }));

  test("is given the model, the effort, the servers and a mode in which it asks", async () => {
    const modes = { currentModeId: "yolo", availableModes: [{ id: "yolo" }, { id: "default" }] };
    const stream = answers(
      {},
      { sessionId: "s", configOptions, modes },
      { configOptions },
      { configOptions },
      {},
      { stopReason: "max_tokens" },
    );
    const mcp = { mcpServers: { docs: { url: "http://docs", headers: { a: "b" } } } };
    const options = { command: "agent", variant: "low", mcp };
    const { sent, last } = await replay(acp, stream, { role: "planner", model: "big", options });
    expect(sent.slice(1).map(({ params }) => params)).toMatchObject([
      {
        cwd: "/repo",
        mcpServers: [{ name: "docs", type: "http", url: "http://docs", headers: [{ name: "a", value: "b" }] }],
      },
      { configId: "its-model", value: "big" },
      { configId: "its-thought_level", value: "low" },
      { modeId: "default" },
      { prompt: [{ text: "Do it." }] },
    ]);
    expect(last("end").reason).toBe("length");
  });

  test("that has no choice of effort, cannot resume, or is not named, says so", async () => {
    const options = { command: "agent", variant: "low" };
    await expect(replay(acp, answers({}, { sessionId: "s" }), { options })).rejects.toThrow("remove `variant`");
    expect((await replay(acp, answers({}), { ...ACP, resume: { session: "s" } })).last("end").cause).toBe(
      "session-lost",
    );
    expect((await replay(acp, [])).last("end").note).toContain("config set command");
  });

  test("that exits early leaves the host to quote its stderr", async () => {
    expect((await replay(acp, answers({}), ACP)).seen).toEqual([]);
  });
});
