import { expect, test } from "vitest";
import { FIX, gauntlet } from "./gauntlet.js";

const adds = (...lines) => `${FIX}; printf '%s\\n' ${lines.map((line) => `'${line}'`).join(" ")} >> src/add.js`;
const UNTESTED = adds("export function half(n) {", "  return n / 2;", "}");
const tests = (line) =>
  `echo 'test("more", async () => { const m = await import("../src/add.js"); ${line} });' >> test/add.test.js`;
const TEST_HALF = tests("assert.equal(m.half(4), 2);");
const thenAsked = (first, second) => `if [ "$FLYWHEEL_ATTEMPT" = r1 ]; then ${first}; else ${second}; fi`;
const EXCUSED = thenAsked(UNTESTED, 'echo "- **REASON** $FLYWHEEL_TASK/src/add.js: only a browser can run it"');
const FORMATTER = "! grep -q Math src/add.js";
const many = (count) => Array.from({ length: count }, (_, n) => `export const f${n} = (n) => n + ${n + 1};`);

test("work lands once a test depends on each of its functions, or the inspector accepts why none does", async () => {
  const units = [
    { id: "mended", script: thenAsked(UNTESTED, TEST_HALF) },
    { id: "excused", script: EXCUSED },
    { id: "no-tests", script: UNTESTED, gate: "node --check src/add.js" },
    { id: "formatted", script: thenAsked(UNTESTED, TEST_HALF), gate: `${FORMATTER} && npm test` },
    { id: "hangs", script: `${adds("export const done = (n) => n > 0;")}; ${tests("while (!m.done(1));")}` },
    {
      id: "many",
      script: `${adds(...many(9))}; ${tests('for (let n = 0; n < 9; n++) assert.equal(m["f" + n](0), n + 1);')}`,
    },
    { id: "fix", script: FIX, header: { kind: "fix" } },
    { id: "typo", script: "echo '// Adds.' >> src/add.js", gate: "true", header: { kind: "fix" } },
    {
      id: "race",
      script: thenAsked(FIX, 'echo "REASON $FLYWHEEL_TASK/src/: no test can force the race"'),
      gate: "true",
      header: { kind: "fix" },
    },
    {
      id: "new-name",
      script: `${UNTESTED}; sed -i.bak 's/{ add }/{ add, half }/' test/add.test.js; rm test/*.bak; ${TEST_HALF}`,
      header: { kind: "fix" },
    },
  ];
  const { drive, events, prompt, flywheel } = await gauntlet(units, { inspector: { verdict: "pass", reason: "fine" } });
  const { landed, why } = await drive();
  expect(why).toEqual({});
  expect(landed).toHaveLength(units.length);

  const of = (kind, task) => events(kind).filter((event) => event.task === task);
  const hollowings = (task) => of("change_checked", task).map(({ hollowed }) => hollowed.result);
  expect(hollowings("mended")).toEqual(["untested", "tested"]);
  expect(prompt("mended.worker.c1")).toContain(
    "mended/src/add.js has code that no test depends on: the gates still pass with half emptied",
  );
  expect(hollowings("formatted")).toEqual(["untested", "tested"]);
  expect(hollowings("no-tests")).toEqual(["unexercised"]);
  expect(hollowings("hangs")).toEqual(["tested"]);
  // A canary, a control, and each function or group. The same files are not tried twice.
  expect(of("change_checked", "excused").map(({ runs }) => runs)).toEqual([4, 0]);
  expect(of("change_checked", "many")).toMatchObject([{ runs: 10, hollowed: { functions: 10, grouped: true } }]);

  const proofs = Object.fromEntries(events("proof_checked").map(({ task, result }) => [task, result]));
  expect(proofs).toEqual({ fix: "proven", typo: "exempt", race: "unproven", "new-name": "unbuilt" });
  const inspected = events("asked").filter(({ role }) => role === "inspector");
  expect(inspected.map(({ task }) => task).sort()).toEqual(["excused", "race", "typo"]);
  expect(prompt("excused.inspector.c1")).toContain("Reason: only a browser can run it");
  expect(of("asked", "mended")).toEqual([]);
  expect((await flywheel("verify")).exitCode).toBe(0);
}, 600_000);

test("the integration gates can speak for a function, and the owner can switch the check off", async () => {
  const unit = { id: "a", script: `${UNTESTED}; ${TEST_HALF}`, gate: "node --test --test-name-pattern adds" };
  const gates = ["cd a && (! grep -q half src/add.js || node --test)"];
  const suite = await gauntlet([unit], { config: { integration: { gates } } });
  const off = await gauntlet([{ id: "a", script: UNTESTED }], { config: { gates: { skip_checks: ["untested"] } } });
  for (const { drive, attempts } of [suite, off]) {
    expect((await drive()).landed).toEqual(["a"]);
    expect(attempts("a")).toBe(1);
  }
  expect(suite.events("change_checked")).toMatchObject([{ hollowed: { result: "tested" } }]);
});
