import { brief, cliIn, createRepo } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

const STREAM = `{"type":"step_start","sessionID":"ses_tour"}
{"type":"step_finish","sessionID":"ses_tour","part":{"reason":"stop","cost":0.0027,"tokens":{"input":2900,"output":100}}}
`;

test("the tour works in an empty repository with no commit and no agent", async () => {
  const { flywheel, write, events } = cliIn(createRepo());
  const ok = async (...args) => {
    const result = await flywheel(...args);
    expect(result.exitCode, result.all).toBe(0);
    return result;
  };

  expect((await ok("init")).stdout).toContain("added: .flywheel/config.json");
  write({
    "stream.jsonl": STREAM,
    "hello.brief": brief("Say hello", { owns: "hello.txt (new)", gate: "grep -q hello hello.txt" }),
  });
  await ok("config", "set", "adapter", "sim");
  await ok("config", "set", "model", "stream.jsonl");
  expect((await ok("lint", "hello.brief")).stderr).toBe("lint: hello.brief: 0 problems, 0 warnings");
  await ok("log", "--task", "hello", "--kind", "planned", "--brief", "hello.brief");

  expect((await ok("run", "hello")).stdout.split("\n")).toEqual([
    "hello r1 dispatched sim stream.jsonl",
    "hello r1 started ses_tour",
    "hello r1 signal no-plan (it gave no PLAN lines)",
    "hello r1 finished rc=0 reason=stop model=stream.jsonl steps=1 tokens=3k cost=$0.0027",
    "hello r1 finished without writing a file",
    "hello r1 never ran gate(s) 1",
  ]);

  expect((await ok("status")).stdout).toMatch(/^ +hello finished r1$/m);
  expect(JSON.parse((await ok("stats", "--metrics", "--json")).stdout).reliability.andons).toEqual({});

  const failed = await flywheel("validate", "hello");
  expect(failed.exitCode).toBe(5);
  expect(failed.stdout).toContain("hello gate 1: failed (rc=2)");
  expect(failed.stdout).toContain("the worker never ran this gate itself");
  expect(failed.stdout).toContain("hello owns: ok");

  const pass = ["inspect", "hello", "--verdict", "pass", "--session", "lead-1"];
  const refused = await flywheel(...pass);
  expect(refused.exitCode).toBe(6);
  expect(refused.stderr).toContain(`flywheel inspect: T3: hello cannot pass on tree ${events("validated")[0].tree}`);
  expect(refused.stderr).toContain("flywheel validate hello");

  write({ "hello.txt": "hello\n" });
  expect((await ok("validate", "hello")).stdout).toMatch(/hello gate 1: pass \(\d+ms\)/);
  expect((await ok(...pass)).stdout).toBe("hello inspected pass");

  const { stdout: view } = await ok("factory", "--once");
  expect(view).toContain("units (1)");
  expect(view).toMatch(/hello +passed/);
});
