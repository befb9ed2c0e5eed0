import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

const CONFIG = ".flywheel/config.json";
const SIM = '"workers": [{ "name": "default", "adapter": "sim" }]';

test("set reads a value as what its key takes, and keeps the file's comments", async () => {
  const { flywheel, write, read } = await createFactory();
  write({ [CONFIG]: `{\n  // Ours.\n  ${SIM},\n}\n` });
  const set = async (key, text) => JSON.parse((await flywheel("config", "set", key, text, "--json")).stdout).value;

  expect(await set("max_parallel", "8")).toBe(8);
  expect(await set("workers.default.model", "4")).toBe("4");
  expect(await set("integration.gates", "npm run build ;; npm test")).toEqual(["npm run build", "npm test"]);
  expect(await set("command", '"/my tools/worker"')).toBe('"/my tools/worker"');
  expect(await set("allowed_tools", "Read ;; Bash")).toEqual(["Read", "Bash"]);
  await set("adapter", "claude");
  await set("model", "null");
  await set("limits.breaker.cooldown", "");

  expect(read(CONFIG)).toContain("// Ours.");
  expect((await flywheel("config", "get", "model")).stdout).toBe("sonnet");
  expect(JSON.parse((await flywheel("config", "show")).stdout)).toMatchObject({
    workers: [{ max_parallel: 8, max_turns: 200, allowed_tools: ["Read", "Bash"] }],
    limits: { max_attempts: 3, breaker: { cooldown: "10m" } },
  });
  expect((await flywheel("config", "validate")).stdout).toBe(
    'warning: worker default: the claude adapter does not use "command"\nconfig ok',
  );
});

test("set refuses a wrong key or value, and changes nothing", async () => {
  const { flywheel, read } = await createFactory();
  const before = read(CONFIG);
  for (const [key, value, said] of [
    ["limits.max_attemps", "2", 'did you mean "max_attempts"?'],
    ["model.size", "2", '"model" is read and set as a whole'],
    ["workers.other.model", "x", 'no worker named "other"'],
    ["adapter", "cluade", 'did you mean "claude"?'],
    ["max_parallel", "0", "max_parallel must be at least 1, not 0"],
    ["max_turns", "many", 'max_turns must be a number, not "many"'],
    ["gates.timeout", "0s", "must be a duration above zero"],
    ["limits.breaker.cooldown", "soon", "must be a duration"],
    ["integration.branch", "my branch", "must be the name of a branch"],
  ]) {
    const { exitCode, stderr } = await flywheel("config", "set", key, value);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(said)]);
  }
  expect(read(CONFIG)).toBe(before);
});

test("a broken config names its cause, and stops only the commands that need it", async () => {
  const { flywheel, write } = await createFactory();
  for (const [text, said] of [
    [`{\n  ${SIM}\n  "limits": {}\n}`, "comma expected at line 3, column 3"],
    [`{ ${SIM},\n"limits": {},\n"limits": {} }`, '"limits" a second time at line 3'],
    [`{ ${SIM}, "limts": {} }`, 'unknown key "limts"\n  fix: did you mean "limits"?'],
    ['{ "workers": [{ "name": "default" }] }', "workers[0].adapter is missing"],
    [" ".repeat(2 ** 20 + 1), "over 1 MB"],
    ["[]", "the file must be an object, not a list"],
  ]) {
    write({ [CONFIG]: text });
    const { exitCode, stderr } = await flywheel("config", "validate");
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(said)]);
  }
  expect((await flywheel("config", "set", "model", "x")).stderr).toContain("the file must be an object");
  expect((await flywheel("status")).exitCode).toBe(0);

  write({ [CONFIG]: `{ ${SIM}, "limits": { "max_attempts": 0 }, "gates": { "timeout": 5 } }` });
  await flywheel("config", "set", "limits.max_attempts", "2");
  await flywheel("config", "set", "gates.timeout", "5m");
  expect((await flywheel("config", "validate")).stdout).toBe("config ok");
});

test("a config saved as UTF-16 with CRLF reads the same, and can be edited", async () => {
  const { flywheel, write } = await createFactory();
  const text = '\ufeff{\r\n"workers": [{ "name": "a", "adapter": "sim", "model": "é.jsonl" }]\r\n}\r\n';
  write({ [CONFIG]: Buffer.from(text, "utf16le") });
  expect((await flywheel("config", "set", "max_parallel", "2")).exitCode).toBe(0);
  expect((await flywheel("config", "get", "model")).stdout).toBe("é.jsonl");
});

test("a worker's timeouts take a duration, or a number of seconds", async () => {
  const { ok, exits } = await plannedFactory([], { worker: { adapter: "claude", run_timeout: 7200, job_wait: 60 } });
  const worker = async () => JSON.parse(await ok("config", "show", "--json")).workers[0];
  expect(await worker()).toMatchObject({
    stall_timeout: "30m",
    tool_stall_timeout: "30m",
    run_timeout: 7200,
    job_wait: 60,
  });
  await ok("config", "set", "stall_timeout", "90");
  await ok("config", "set", "run_timeout", "1h30m");
  await ok("config", "set", "job_wait", "2m");
  expect(await worker()).toMatchObject({ stall_timeout: 90, run_timeout: "1h30m", job_wait: "2m" });
  expect(await exits(1, "config", "set", "stall_timeout", "soon")).toContain("must be a duration");
  expect(await exits(1, "config", "set", "stall_timeout", "0")).toContain("must be more than 0");
  expect(await exits(1, "config", "set", "job_wait", "2d")).toContain("must be at most 1d");
});
