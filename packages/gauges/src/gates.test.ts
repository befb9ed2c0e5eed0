import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRepo, eventually, tempDir } from "@flywheel-factory/testing";
import { openCells, openRepository } from "@flywheel-factory/workcell";
import { expect, test } from "vitest";
import { measure } from "./index.js";
import { runGates, wantsQuiet } from "./internal.js";

const runOf = (commands, more = {}) => ({
  gates: commands.map((command, index) => ({ id: `${index + 1}`, command })),
  env: { PATH: process.env.PATH },
  logDir: tempDir(),
  timeoutMs: 60_000,
  ...more,
});

test("every gate runs though one fails, and death by a signal is a failure", async () => {
  const readings = await runGates(tempDir(), runOf(["echo out; echo err >&2; exit 3", "kill -9 $$", "true"]));
  expect(readings.map(({ rc }) => rc)).toEqual([3, 137, 0]);
  expect(readFileSync(readings[0].logPath, "utf8")).toBe("out\nerr\n");
  expect(readings[0].sha256).toBe(hash("sha256", "out\nerr\n"));
});

test("a gate that runs too long is stopped, and one that is aborted gives no reading", async () => {
  const dir = tempDir();
  const endless = runOf(["sleep 600", "trap 'exit 0' TERM; sleep 600 & wait"], { timeoutMs: 500 });
  expect(await runGates(dir, endless)).toMatchObject(Array(2).fill({ timedOut: true, rc: 143 }));

  const abort = new AbortController();
  const running = runGates(dir, runOf(["touch began; sleep 600"], { signal: abort.signal }));
  await eventually(() => expect(existsSync(join(dir, "began"))).toBe(true));
  abort.abort(new Error("enough"));
  await expect(running).rejects.toThrow("enough");
});

async function gaugesOf({ dir, outside }) {
  const repo = await openRepository(dir);
  const cells = openCells(repo, join(outside, "cells"));
  return (base, commit, run) => measure({ ...run, repo, cells, base, commit, installTimeoutMs: 60_000 });
}

test("a measurement sees the commit alone: no uncommitted file, and nothing that an earlier gate left", async () => {
  const repo = createRepo({ a: "old" });
  const base = repo.git("rev-parse", "HEAD");
  const commit = repo.commit({ a: "new" });
  repo.write({ a: "dirty", litter: "" });
  const measured = await gaugesOf(repo);
  const run = runOf(["grep -q new a", "test ! -e litter && touch litter", `test "$FLYWHEEL_BASE" = ${base}`]);
  expect(await measured(base, commit, run)).toMatchObject([{ rc: 0 }, { rc: 0 }, { rc: 0 }]);
  expect(await measured(base, commit, run)).toMatchObject([{ rc: 0 }, { rc: 0 }, { rc: 0 }]);
});

test("a failed install is the work's fault only if the work changed what is installed", async () => {
  const repo = createRepo({ "package.json": "{}", "package-lock.json": "{}" });
  const bin = join(repo.outside, "bin");
  mkdirSync(bin);
  writeFileSync(join(bin, "npm"), "#!/bin/sh\nexit 7\n", { mode: 0o755 });
  const run = runOf(["true"], { env: { PATH: `${bin}:${process.env.PATH}` } });
  const measured = await gaugesOf(repo);
  const base = repo.git("rev-parse", "HEAD");

  expect(await measured(base, repo.commit({ a: "" }), run)).toMatchObject([
    { id: "install", result: "inconclusive", cause: "environment" },
  ]);
  expect(await measured(base, repo.commit({ "package.json": "{" }), run)).toMatchObject([
    { id: "install", rc: 7, cause: "code" },
  ]);
});

test("a failed stage fails its gate, and what the shell's operators mean is kept", async () => {
  const statuses = {
    "(echo ok; exit 3) | grep ok": 3,
    "(echo ok; exit 3) | grep ok && echo done": 3,
    "(cd . && false | cat) > out # why": 1,
    "false | cat || exit 9": 1,
    "trap true EXIT; for é in 😀; do true | false | cat; done": 1,
    "(false | cat) | cat": 1,
    "{ false | cat;}|cat": 1,
    "cat <<END | false | cat\nx\nEND": 1,
    "! (exit 2) | grep FAIL": 2,
    "! yes | grep -q y": 1,
    "true | (exit 4)": 4,
    "yes | head -1": 0,
    "yes | head -1 && yes | head -1": 0,
    "! grep -q x /dev/null": 0,
    "! grep x /dev/null | grep y": 0,
    "false || true": 0,
    "false | cat || true": 0,
    "(false | cat) 2>&1 || :": 0,
    "(echo error; false || true) | grep error": 0,
    'test "$(grep x /dev/null | wc -l)" -eq 0': 0,
    "false | cat; test $PIPESTATUS = 1": 0,
    "test 'a | b' = \"a | b\"": 0,
    "true | (": 2,
  };
  const readings = await runGates(tempDir(), runOf(Object.keys(statuses)));
  expect(Object.fromEntries(readings.map(({ command, rc }) => [command, rc]))).toEqual(statuses);
  expect(readings[0]).toMatchObject({ result: "fail", masked: true });
  expect(readFileSync(readings[0].logPath, "utf8")).toContain("a stage of a pipeline failed (rc=3)");
});

/** Shell that says that gate `name` has begun, and stays until the test lets it `go`. */
const stay = (name) =>
  `echo "$PORT $TMPDIR" > ${name}.began; until [ -e ${name}.go ]; do sleep 0.02; done; touch ${name}.ended`;
const began = (dir, name) =>
  eventually(() => /^(\d+) (.+)\n/.exec(readFileSync(join(dir, `${name}.began`), "utf8")).slice(1));
const go = (dir, name) => writeFileSync(join(dir, `${name}.go`), "");

test("running gates have a port and a TMPDIR each, and only the variables that are allowed", async () => {
  const dir = tempDir();
  const running = ["a", "b"].map((name) =>
    runGates(dir, runOf([`${stay(name)}; mkdir -p $TMPDIR/x/y; chmod 500 $TMPDIR/x`])),
  );
  const [a, b] = [await began(dir, "a"), await began(dir, "b")];
  expect(new Set([...a, ...b]).size).toBe(4);
  for (const name of ["a", "b"]) go(dir, name);
  expect((await Promise.all(running)).flat()).toMatchObject([{ rc: 0 }, { rc: 0 }]);
  expect([a[1], b[1]].filter(existsSync)).toEqual([]);

  const env = { PATH: process.env.PATH, SECRET: "s", DB_URL: "d", CI: "c" };
  expect(
    await runGates(dir, runOf(['test "$SECRET$DB_URL$CI" = dc'], { env, envAllow: ["CI", "DB_*"] })),
  ).toMatchObject([{ rc: 0 }]);
});

test.each([
  ["one seat", { maxParallel: 1 }, () => []],
  ["resources named in either order", {}, (index) => (index % 2 ? ["db", "gpu"] : ["gpu", "db"])],
])("gates never overlap with %s", async (_, limit, resourcesOf) => {
  const dir = tempDir();
  const turns = { dir: tempDir(), quietWaitMs: 1, ...limit };
  const command = "mkdir inside && sleep 0.05 && rmdir inside";
  const runs = [0, 1, 2, 3].map((index) =>
    runGates(dir, runOf([], { turns, gates: [{ id: "1", command, resources: resourcesOf(index) }] })),
  );
  expect((await Promise.all(runs)).flat().map(({ rc }) => rc)).toEqual([0, 0, 0, 0]);
});

test("a quiet gate runs after the gates before it and before those that come later, or is inconclusive", async () => {
  const dir = tempDir();
  const turns = { dir: tempDir(), quietWaitMs: 60_000 };
  const start = (gate, more = {}) =>
    runGates(dir, runOf([], { turns: { ...turns, ...more }, gates: [{ id: "1", ...gate }] }));
  const early = start({ command: stay("early") });
  await began(dir, "early");
  expect(await start({ command: "true", quiet: true }, { quietWaitMs: 1 })).toMatchObject([
    { result: "inconclusive", cause: "environment" },
  ]);

  const quiet = start({ command: "test -e early.ended && touch quiet.ended", quiet: true });
  await eventually(() => expect(wantsQuiet(turns.dir)).toBe(true));
  const late = start({ command: "test -e quiet.ended" });
  go(dir, "early");
  expect((await Promise.all([early, quiet, late])).flat().map(({ rc }) => rc)).toEqual([0, 0, 0]);
});

test("each gate measures the commit's files and what was built, and a failed prepare is the code's fault", async () => {
  const repo = createRepo({ a: "old", b: "" });
  const base = repo.git("rev-parse", "HEAD");
  const measured = await gaugesOf(repo);
  const run = runOf(["echo new > a; rm b", "grep -q old a && test -e b -a -e built"], { prepare: "touch built" });
  expect(await measured(base, base, run)).toMatchObject([{ id: "prepare", rc: 0 }, { rc: 0 }, { rc: 0 }]);
  expect(await measured(base, base, { ...run, prepare: "false" })).toMatchObject([{ id: "prepare", cause: "code" }]);
});

test("a gate that passes in a reset cell is flaky, and one that passes only on its own litter is not", async () => {
  const repo = createRepo({ a: "" });
  const base = repo.git("rev-parse", "HEAD");
  const measured = await gaugesOf(repo);
  const once = (name) => `! mkdir '${repo.outside}/${name}' || { echo first; false; }`;
  const count = `echo >> '${repo.outside}/count'`;
  const gates = ["touch built", `test -e built && { ${once("gate")}; }`, "! mkdir litter", count];
  const readings = await measured(base, base, runOf(gates, { reruns: 1 }));
  expect(readings.map(({ result, cause }) => `${result} ${cause}`)).toEqual([
    "pass undefined",
    "pass flaky",
    "fail code",
    "pass undefined",
  ]);
  expect(readFileSync(readings[1].firstLogPath, "utf8")).toBe("first\n");
  expect(readFileSync(join(repo.outside, "count"), "utf8")).toBe("\n");

  expect(await measured(base, base, runOf(["true"], { reruns: 1, prepare: once("prepare") }))).toMatchObject([
    { id: "prepare", cause: "flaky" },
    { id: "1", result: "pass" },
  ]);
  const slow = runOf(["sleep 600"], { reruns: 1, timeoutMs: 50 });
  expect(await measured(base, base, slow)).toMatchObject([{ timedOut: true, cause: "code" }]);
  expect(existsSync(join(slow.logDir, "rerun-1"))).toBe(false);
});

test("a missing tool or a mistyped gate is not the code's fault, and a missing script or a tool that the work brought in is", async () => {
  const repo = createRepo({ "old.sh": "no-such-tool", "setup.sh": "true" });
  const base = repo.git("rev-parse", "HEAD");
  const commit = repo.commit({ "new.sh": "no-such-tool", "setup.sh": "false" });
  const causes = {
    "no-such-tool --check": "environment",
    "no-such-tool | cat": "environment",
    "test -f new.sh && no-such-tool": "environment",
    "sh old.sh": "environment",
    "sh new.sh": "code",
    "./check.sh": "code",
    "bash check.sh": "code",
    "./old.sh": "code",
    "exit 127": "code",
    'echo "unclosed': "environment",
    "true &&": "environment",
    "sh -c 'true &&'": "code",
  };
  const measured = await gaugesOf(repo);
  const readings = await measured(base, commit, runOf(Object.keys(causes)));
  expect(Object.fromEntries(readings.map(({ command, cause }) => [command, cause]))).toEqual(causes);

  const setUpWith = (recipe) => measured(base, commit, runOf(["true"], { recipe }));
  expect(await setUpWith({ script: "sh setup.sh" })).toMatchObject([{ id: "install", cause: "code" }]);
  expect(await setUpWith({ state: [{ path: ".env", way: "copy" }] })).toMatchObject([
    { cause: "environment", note: expect.stringContaining(".env") },
  ]);
});

test("a vs-base gate passes only if it fails as the base does", async () => {
  const repo = createRepo({ same: "FAIL a (3ms)\nFAIL b\n", worse: "FAIL a\n", crash: "FAIL a\n", broke: "" });
  const base = repo.git("rev-parse", "HEAD");
  const commit = repo.commit({
    same: "FAIL a (41ms)\n",
    worse: "FAIL a\nFAIL c\n",
    crash: "boom\n",
    broke: "FAIL a\n",
  });
  const gates = [
    ...["same", "worse", "crash", "broke"].map((id) => ({
      id,
      command: `! grep . ${id}`,
      vsBase: { failMatch: "^FAIL" },
    })),
    { id: "any", command: "false", vsBase: {} },
    { id: "absent", command: "./check.sh", vsBase: {} },
    { id: "unmarked", command: "false" },
  ];
  const readings = await (await gaugesOf(repo))(base, commit, runOf([], { gates }));
  expect(readings.filter(({ result }) => result === "pass").map(({ id, cause }) => `${id} ${cause}`)).toEqual([
    "same base",
    "any base",
  ]);
  expect(readings[1].comparison).toMatchObject({ base, failing: 2, baseFailing: 1, added: ["FAIL c"] });
});
