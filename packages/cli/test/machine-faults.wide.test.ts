import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT, WRITE } from "./drive-kit.js";

const IGNORED = { ".gitignore": ".env\ndist\ntools\n" };

async function driven(gate, { files = {}, untracked = {}, script = WRITE, owns = "a.txt (new)" } = {}) {
  const factory = await createFactory({ files: { ...IGNORED, ...files }, script: `${NOTE_PROMPT}; ${script}` });
  factory.write(untracked);
  factory.addBrief("a", { owns, gate: [gate, "test -s a.txt"] });
  await factory.flywheel("drive");
  const inbox = (await factory.flywheel("inbox")).stdout;
  return { ...factory, inbox, runs: factory.events("dispatched").length };
}

test("next holds a unit for the machine's fault, as the inbox does", async () => {
  const { flywheel } = await driven("test -f a.txt && cat .env", { untracked: { ".env": "A=1" } });
  expect((await flywheel("next")).stdout).toMatch(/^HOLD a: it cannot be measured here.*worktree\.carry/);
});

test.for([
  ["reads an ignored file", "test -f a.txt && cat .env", {}, /needs \.env, which.*worktree\.carry/s],
  ["looks for one in silence", "sh check.sh", { "check.sh": "test -f ./.env" }, /needs \.env, which/],
  ["runs an ignored tool", "tools/lint a.txt", {}, /needs tools\/lint, which/],
  ["needs what the owner has built", "node dist/app.js", {}, /needs dist\/app\.js.*gates\.prepare/s],
  [
    "finds no database",
    "cat a.txt; echo 'Error: connect ECONNREFUSED 127.0.0.1:5432'; false",
    {},
    /cannot reach a service.*5432.*start the service/s,
  ],
  [
    "lacks a module, which is no fault of the network",
    "echo 'ModuleNotFoundError: No module named yaml'; false",
    {},
    /fails alike with and without the work.*ModuleNotFoundError/s,
  ],
  ...[
    ["mypy", "/app/.venv/bin/python: No module named mypy"],
    ["ruff", "error: Failed to spawn: `ruff`"],
    ["nextest", "error: no such command: `nextest`"],
  ].map(([tool, line]) => [
    `starts ${tool} through a launcher`,
    `test -f a.txt && echo '${line}' && false`,
    {},
    new RegExp(`it runs ${tool}, which is not installed`),
  ]),
  [
    "fails in a way that nobody foresaw",
    "node check.js",
    { "check.js": "throw new Error('the licence ended at ' + Date.now())" },
    /fails alike with and without the work.*the licence ended/s,
  ],
])("a gate that %s costs one run, and the inbox says why", async ([, gate, files, expected]) => {
  const untracked = { ".env": "", "tools/lint": "", "dist/app.js": "" };
  const { runs, inbox } = await driven(gate, { files, untracked });
  expect(inbox).toMatch(expected);
  expect(runs).toBe(1);
});

test.runIf(process.platform === "linux")("the fix that the inbox gives lands the unit for free", async (context) => {
  requireSandbox(context);
  const factory = await driven("mkdir -p ~/.tool && touch ~/.tool/lock");
  expect(factory.inbox).toContain(`add ${factory.env.HOME}/.tool to sandbox.writable`);
  expect(factory.inbox).toMatch(/first: +add .*\n +run: +flywheel drive\n.*\n +or: +flywheel retry a\n/);
  expect((await factory.flywheel("approve", "a")).stderr).toContain("to sandbox.writable");
  expect((await factory.flywheel("factory", "--once")).stdout).toContain("1 needs you");
  await factory.flywheel("config", "set", "sandbox.writable", "~/.tool");
  await factory.flywheel("drive");
  expect([landedTasks(factory), factory.events("dispatched").length]).toEqual([["a"], 1]);
});

test.for([
  ["says the same of wrong work as of none", { "deep.sh": 'grep -q right "$(echo a).txt" || { echo bad; false; }' }],
  ["misses a file that the work should have built", { "deep.sh": "test -f a.txt && cat dist/app.js" }],
  ["finds a wrong result beside a missing file", { "deep.sh": "cat .env; echo AssertionError: a.txt; false" }],
  ["lacks a module of the project", { "deep.sh": "test -f a.txt && echo 'python: No module named shop'; false" }],
  ["cannot reach the unit's own server", { "deep.sh": "cat a.txt; echo connect ECONNREFUSED :$PORT; false" }],
])("a gate that %s is the worker's to mend", async ([, files]) => {
  const { runs } = await driven("sh check.sh", {
    files: { ...files, "check.sh": "sh deep.sh" },
    untracked: { ".env": "", "dist/app.js": "" },
    script: 'echo "$FLYWHEEL_ATTEMPT" > a.txt',
  });
  expect(runs).toBe(3);
});

test("retry sends such a unit back to its worker, with the gate's output", async () => {
  const factory = await driven("test -f b.txt || cat .env", {
    owns: "a.txt (new), b.txt (new)",
    untracked: { ".env": "" },
    script: `${WRITE}; [ $FLYWHEEL_ATTEMPT = r1 ] || touch b.txt`,
  });
  expect(factory.runs).toBe(1);
  await factory.flywheel("retry", "a");
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
  expect(factory.read("../notes/a.c1")).toContain(".env: No such file");
  expect((await factory.flywheel("verify")).exitCode).toBe(0);
});
