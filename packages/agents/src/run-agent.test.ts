import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { builtInAdapters, defineCliAdapter } from "@flywheel-factory/adapters";
import { isAlive, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runAgent } from "./index.js";

const [command, sim] = ["command", "sim"].map((name) => builtInAdapters.find((adapter) => adapter.name === name));
const NO_TROUBLE = { deniedWrites: [], denied: [], strayed: { reads: [], writes: [] } };
const NEVER = 600_000;

function setUp(overrides) {
  const dir = tempDir();
  return {
    ...{ role: "worker", prompt: "Do it.", model: undefined, options: {}, dir, root: dir },
    ...{ env: { PATH: "/usr/bin:/bin" }, streamPath: join(dir, "logs/out"), errorPath: join(dir, "logs/err") },
    ...{ startTimeoutMs: NEVER, stallTimeoutMs: NEVER, toolStallTimeoutMs: NEVER },
    ...overrides,
  };
}

const shell = (line, overrides) => setUp({ adapter: command, options: { command: line }, ...overrides });

/** An agent that is a shell script whose lines are observations. */
const scripted = (script, overrides) =>
  setUp({
    adapter: defineCliAdapter({ name: "sh", command: "sh", args: () => ["-c", script], parse: () => (line) => [line] }),
    ...overrides,
  });
const say = (...observations) => observations.map((seen) => `echo '${JSON.stringify(seen)}'`).join("; ");
const inProcess = (run, overrides) => setUp({ adapter: { ...command, run }, ...overrides });
const STEP = { kind: "step" };
const STOP = { kind: "end", reason: "stop" };

describe("a command worker", () => {
  test("gets the prompt, the directory and only the given environment, and its output is kept", async () => {
    const onSession = vi.fn();
    const line = 'cat; echo " $PWD $FLYWHEEL_TASK [$VITEST]"; echo careful >&2';
    const options = shell(line, { onSession, env: { PATH: "/usr/bin:/bin", FLYWHEEL_TASK: "a" } });
    const run = await runAgent(options);

    const report = `Do it. ${options.dir} a []`;
    expect(run).toEqual({ reason: "stop", rc: 0, steps: 1, session: expect.any(String), report, ...NO_TROUBLE });
    expect(onSession.mock.calls).toEqual([[{ session: run.session }]]);
    expect(readFileSync(options.streamPath, "utf8")).toBe(`${report}\n`);
    expect(readFileSync(options.errorPath, "utf8")).toBe("careful\n");
  });

  test.each([
    ["printf '\\033[31mno\\033[0m\\ndisk\\n' >&2; exit 3", { reason: "error", rc: 3, note: "exit 3: no disk" }],
    ["no-such-program", { reason: "start-failed", rc: 127, note: expect.stringContaining("no-such-program") }],
    ["echo working; no-such-program", { reason: "error", rc: 127 }],
    ["kill -9 $$", { reason: "error", rc: 137 }],
  ])("fails with the cause: %s", async (line, expected) => {
    expect(await runAgent(shell(line))).toMatchObject(expected);
  });

  test("need not read a large prompt", async () => {
    expect(await runAgent(shell("true", { prompt: "x".repeat(5_000_000) }))).toMatchObject({ reason: "stop" });
  });

  test("has its plan read across chunks, and the end of a long report kept", async () => {
    const line = "printf 'hello\\nPL'; sleep 0.1; printf 'AN order: a\\r\\n- PLAN checks: b\\n'; seq 100000; echo done";
    const run = await runAgent(shell(line));
    expect(run.plan).toBe("PLAN order: a\nPLAN checks: b");
    expect(run.report).toMatch(/^…[\d\n]+100000\ndone$/);
    expect(run.report.length).toBeLessThanOrEqual(65_536);
  });

  test("leaves no background process behind", async () => {
    const run = await runAgent(shell("sleep 600 & echo $!"));
    expect(run.reason).toBe("stop");
    expect(isAlive(Number(run.report))).toBe(false);
  });

  test("is gone, with its children, when an interrupted run settles", async () => {
    const abort = new AbortController();
    const run = await runAgent(
      shell("sleep 600 & echo $$ $!; wait", { signal: abort.signal, onActivity: () => abort.abort() }),
    );
    expect(run.reason).toBe("interrupted");
    expect(run.report.split(" ").map(Number).map(isAlive)).toEqual([false, false]);
  });

  test.each([
    ["was already interrupted", { signal: AbortSignal.abort() }, "interrupted"],
    ["cannot be logged", { streamPath: "/dev/null/out" }, "start-failed"],
    ["cannot have its session recorded", { onSession: () => Promise.reject(new Error("full")) }, "start-failed"],
  ])("never starts in a run that %s", async (_, overrides, reason) => {
    const options = shell("touch ran", overrides);
    expect(await runAgent(options)).toMatchObject({ reason, rc: undefined });
    expect(existsSync(join(options.dir, "ran"))).toBe(false);
  });
});

describe("the ending", () => {
  test.each([
    ["a good end and exit 0", say(STEP, STOP), { reason: "stop", rc: 0 }],
    ["a good end and exit 1", `${say(STEP, STOP)}; exit 1`, { reason: "error", rc: 1, note: "exit 1" }],
    ["exit 0 and no end", say(STEP), { reason: "error", note: "the agent ended without a result" }],
    ["no step", "echo bad flag >&2; exit 2", { reason: "start-failed", note: "exit 2: bad flag" }],
  ])("of %s", async (_, script, expected) => {
    expect(await runAgent(scripted(script))).toMatchObject(expected);
  });

  test("of a program that is missing names it", async () => {
    const adapter = defineCliAdapter({ name: "x", command: "no-such-agent", args: () => [], parse: () => () => [] });
    const run = await runAgent(setUp({ adapter }));
    expect(run).toMatchObject({ reason: "start-failed", note: expect.stringContaining("no-such-agent") });
  });

  test("of an adapter that throws has its message, and its process is ended", async () => {
    let pid = 0;
    const run = await runAgent(
      inProcess(async function* (_, host) {
        for await (const chunk of host.spawn({ command: "sh", args: ["-c", "echo $$; sleep 600"] }).stdout) {
          pid = Number(chunk);
          yield STEP;
          throw new Error("cannot parse");
        }
      }),
    );
    expect(run).toMatchObject({ reason: "error", note: "cannot parse" });
    expect(isAlive(pid)).toBe(false);
  });

  test("of a dialogue is clean, though the adapter leaves output unread", async () => {
    const run = await runAgent(
      inProcess(async function* (_, host) {
        const agent = host.spawn({ command: "sh", args: ["-c", "read a; echo re $a; cat; seq 500000"] });
        agent.stdin.write("hello\n");
        for await (const text of createInterface(Readable.from(agent.stdout))) {
          yield { kind: "text", text };
          break;
        }
        agent.stdin.end();
        yield STOP;
      }),
    );
    expect(run).toMatchObject({ reason: "stop", rc: 0, report: "re hello" });
  });
});

describe("the record", () => {
  test("holds the last state, usage and message, the first plan, and the commands that ran", async () => {
    const [onSession, onActivity] = [vi.fn(), vi.fn()];
    const run = await runAgent(
      inProcess(
        async function* ({ dir }) {
          yield { kind: "session", session: "s", state: 1 };
          yield { kind: "text", text: "PLAN order: first" };
          yield { kind: "usage", cost: 1 };
          yield { kind: "tool", id: "1", name: "Bash", command: "npm test\n\u001b[2J" };
          yield { kind: "tool", id: "2", name: "Bash", command: "git push" };
          yield { kind: "tool", id: "3", name: "Write", path: `${dir}/a.txt` };
          yield { kind: "denied", id: "2" };
          yield { kind: "denied", id: "3", write: "a.txt" };
          yield { kind: "from-a-later-version" };
          yield { kind: "text", text: "PLAN order: second" };
          yield { kind: "usage", cost: 3 };
          yield { kind: "session", session: "s", state: 2 };
          yield STOP;
        },
        { onSession, onActivity },
      ),
    );
    expect(run).toMatchObject({ state: 2, cost: 3, plan: "PLAN order: first", report: "PLAN order: second" });
    expect(run).toMatchObject({ commands: ["npm test\n\u001b[2J"], deniedWrites: ["a.txt"] });
    expect(onSession).toHaveBeenCalledOnce();
    expect(onActivity.mock.calls.flat().slice(1, 4)).toEqual(["Bash npm test", "Bash git push", "Write a.txt"]);
  });

  test("keeps the latest commands, cut short", async () => {
    const { commands } = await runAgent(
      inProcess(async function* () {
        for (let id = 1; id <= 600; id++)
          yield { kind: "tool", id: `${id}`, name: "Bash", command: `${id}`.padEnd(5000) };
      }),
    );
    expect([commands.length, commands[0].length, Number.parseInt(commands[0], 10)]).toEqual([500, 2000, 101]);
  });

  test("of a replayed stream has no exit status and no cost, and the stream is kept", async () => {
    const options = setUp({ adapter: sim, model: "s.jsonl" });
    const stream = '{"type":"step_start","sessionID":"s"}\n{"type":"step_finish","part":{"reason":"stop"}}\n';
    writeFileSync(join(options.root, "s.jsonl"), stream);
    const expected = { reason: "stop", session: "s", steps: 1, report: "", commands: [], ...NO_TROUBLE };
    expect(await runAgent(options)).toEqual(expected);
    expect(readFileSync(options.streamPath, "utf8")).toBe(stream);
  });

  test.each([
    ["a stream of JSON lines", 'defineCliAdapter({ command: "sh", args: () => ["-c", line], parse: () => () => [] })'],
    ["a report", "builtInAdapters[1]"],
  ])("fits a 64 MB heap when %s is one line of 200 MB", async (_, adapter) => {
    const options = setUp({});
    const program = `
      import { builtInAdapters, defineCliAdapter } from "@flywheel-factory/adapters";
      import { runAgent } from "@flywheel-factory/agents";
      const line = "head -c 200000000 /dev/zero | tr '\\\\0' x";
      const run = await runAgent({ ...${JSON.stringify(options)}, adapter: ${adapter}, options: { command: line } });
      console.log(run.rc);`;
    const args = ["--max-old-space-size=64", "--input-type=module", "-e", program];
    expect((await execa(process.execPath, args, { cwd: import.meta.dirname })).stdout).toBe("0");
    expect(Math.floor(statSync(options.streamPath).size / 2 ** 20)).toBe(12);
  });
});

describe("the watchdog", () => {
  const TOOL = { kind: "tool", id: "1", name: "Bash" };

  test.each([
    ["before any output", [], "silent", 10],
    ["after some", [STEP], "stalled", 20],
    ["in a tool call", [TOOL], "stalled", 30],
    ["after a tool call", [TOOL, { kind: "tool-end", id: "1" }], "stalled", 20],
    ["in an agent whose tools cannot be seen", [{ kind: "opaque" }], "stalled", 30],
  ])("ends a silence %s at its own limit, not counting a machine's sleep", async (_, observations, reason, seconds) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const settled = vi.fn();
    const hangs = async function* () {
      yield* observations;
      await new Promise(() => {});
    };
    runAgent(inProcess(hangs, { startTimeoutMs: 10_000, stallTimeoutMs: 20_000, toolStallTimeoutMs: 30_000 })).then(
      settled,
    );

    vi.setSystemTime(Date.now() + 8 * 3_600_000);
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
    expect(settled).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1001);
    expect(settled).toHaveBeenCalledWith(
      expect.objectContaining({ reason, note: expect.stringContaining(`${seconds}s`) }),
    );
  });

  test("takes chatter on stderr for no sign of life, and ends the process", async () => {
    const options = scripted("while :; do echo $$ >&2; sleep 0.05; done", { startTimeoutMs: 1500 });
    expect((await runAgent(options)).reason).toBe("silent");
    expect(isAlive(Number.parseInt(readFileSync(options.errorPath, "utf8"), 10))).toBe(false);
  });

  test("lets a command worker be quiet", async () => {
    const run = await runAgent(shell("sleep 0.3", { startTimeoutMs: 20, stallTimeoutMs: 20 }));
    expect(run.reason).toBe("stop");
  });
});
