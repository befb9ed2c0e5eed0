import { spawnSync } from "node:child_process";
import { tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { runGates } from "../internal.js";

const node = (code) => `'${process.execPath}' -e '${code}'`;
const LIST = node('for (let i = 0; i < 1e5; i++) process.stdout.write("item " + i + "\\n")');
/** Like Node, Python and Rust, it ignores SIGPIPE and fails with a status of its own. */
const writer = (loop, status = 101) => `(trap '' PIPE; ${loop.replace("WRITE", `{ echo item || exit ${status}; }`)})`;

async function expectStatuses(statuses) {
  const found = await Promise.all(
    Object.keys(statuses).map(async (command) => {
      const run = {
        gates: [{ id: "1", command }],
        env: { PATH: process.env.PATH },
        logDir: tempDir(),
        timeoutMs: 100_000,
      };
      const [{ rc, timedOut }] = await runGates(tempDir(), run);
      return [command, timedOut ? "hung" : rc];
    }),
  );
  expect(Object.fromEntries(found)).toEqual(statuses);
}

test("a writer does not fail because its reader has left", () =>
  expectStatuses({
    [`${LIST} | grep -q "item 1"`]: 0,
    [`${LIST} | cat | head -1 | grep -q item`]: 0,
    [`IFS=0123456789; ${LIST} | grep -q item`]: 0,
    [`${LIST} | while read -r line; do exit; done`]: 0,
    [`${LIST} | { trap true EXIT; exec head -1; }`]: 0,
    [`${LIST} | cat <<END | grep -q x\nx\nEND`]: 0,
    [`set -euo pipefail; for n in 1 2; do ${LIST} | grep -q item; done`]: 0,
    [`set -e; ! ${LIST} | (read -r; false)`]: 0,
    [`! ${LIST} | grep -q item`]: 1,
    [`${LIST} | grep -q missing`]: 1,
    [`${writer("WRITE; sleep 1; echo last || exit 1")} | head -1`]: 0,
  }));

test("a writer that fails for a reason of its own is caught, after much output, a silence or a closed pipe", () =>
  expectStatuses({
    "(echo ok; head -c 100000000 /dev/zero || exit 0; exit 3) | grep -qa ok": 3,
    "(echo ok; sleep 12; echo failed; exit 4) | grep -q ok": 4,
    "(trap '' PIPE; while echo ok; do :; done; sleep 15; exit 5) | grep -q ok": 5,
    [`${node('console.log("ok"); setTimeout(() => { throw 1 }, 500)')} | grep -q ok`]: 1,
  }));

test("a writer that never ends does not hang its gate", () =>
  expectStatuses({
    "(trap '' PIPE; yes) | head -1": 0,
    "cat /dev/zero | head -c 1": 0,
    [`${writer("while :; do WRITE; sleep 0.3; done")} | head -1`]: 0,
    "(sleep 600 & echo started) | head -1": 0,
    "(yes & echo started) | head -1": 0,
    "echo ready > log; while sleep 1; do echo >> log; done & tail -f log | grep -q ready": 0,
  }));

test("a pipeline means what it does in bash, whatever is on PATH", () =>
  expectStatuses({
    [`PATH=/nowhere; ${LIST} | read -r`]: 0,
    "PATH=/nowhere; (echo ok; exit 3) | read -r": 3,
    "set -e; (false; echo reached) | grep reached": 1,
    "set -o pipefail; yes | head -1": 141,
    "false; echo $? | grep -qx 1": 0,
  }));

const isOldBash = spawnSync("bash", ["-c", "shopt -s lastpipe"]).status !== 0;

test.skipIf(isOldBash)("so does one that needs a newer bash than macOS has", () =>
  expectStatuses({
    [`${LIST} |& grep -q item`]: 0,
    "(echo error >&2) 2>/dev/null |& grep -q error": 0,
    "shopt -s lastpipe; echo x | read -r word; test $word = x": 0,
  }),
);
