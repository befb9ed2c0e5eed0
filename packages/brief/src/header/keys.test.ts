import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBrief } from "../index.js";
import { failMatcher, withDelta } from "../internal.js";

const parse = (lines) => parseBrief(`${lines}\nowns: a\nneeds: none\ngate: last\n\n# TASK: x\n\n## Checks\n`);
const headerOf = (source) => parseBrief(source).header;

test.each([
  [
    "gate[Quiet, vs-base]: a\ngate [resources,quiet]:\n- b\n- c\nresources: db, port.1\nfail-match: x\nfail-match: ^FAIL (a|b), c",
    {
      Gates: ["a", "b", "c", "last"],
      QuietGates: [1, 2, 3],
      VsBaseGates: [1],
      ResourceGates: [2, 3],
      Resources: ["db", "port.1"],
      FailMatch: "^FAIL (a|b), c",
    },
  ],
  ["gate[quiet: a\ngate[][quiet]: b", { Gates: ["a", "b", "last"], QuietGates: [1, 2] }],
  ["live-gate: a\nlive-gate[quiet]: b", { Gates: ["last"], LiveGates: ["a", "b"], QuietLiveGates: [2] }],
  [
    "needs-state: ./.env, data/ (Link),\n  db(copy), web/node_modules (install)",
    {
      NeedsState: [".env", "data", "db", "web/node_modules"],
      NeedsStateLink: ["data"],
      NeedsStateCopy: ["db"],
      NeedsStateInstall: ["web/node_modules"],
    },
  ],
  ["needs-env: A, b_2\nneeds-env: A\npreflight: a, b", { NeedsEnv: ["A", "b_2"], Preflight: ["a, b"] }],
  ["exclusive: a, b\nexclusive: c\nline: x\nLine: Web", { Exclusive: ["a, b", "c"], Line: "web" }],
  [
    "retests: ./t/*.{a,b}, !t/c.a\nproof: None (a race (rare))",
    { Retests: ["t/*.{a,b}", "!t/c.a"], ProofWaiver: "a race (rare)" },
  ],
])("reads %j", (lines, header) => {
  expect(parse(lines)).toMatchObject({ header, findings: [] });
});

const STOPS = { severity: "problem", fatal: true };
const PROBLEM = { severity: "problem", fatal: false };
const WARNING = { severity: "warning" };

test.each([
  ["gate[quite]: a", "unknown-marker", { ...STOPS, fix: "did you mean quiet?" }],
  ["live-gate[slow]: a", "unknown-marker", STOPS],
  ["live-gate:", "empty-gate", STOPS],
  ["needs-evn: A", "unknown-key", { ...STOPS, fix: "did you mean needs-env:?" }],
  ["needs-env: A=secret", "invalid-name", { ...STOPS, message: 'invalid name in needs-env: "A=…"' }],
  ["resources: My DB", "invalid-name", STOPS],
  ["retests: ../a", "invalid-pattern", STOPS],
  ...["(", "(a)\\1", "(?=a)", "a".repeat(501), "((a{999}){999}){999}"].map((bad) => [
    `fail-match: ${bad}\ngate[vs-base]: a`,
    "invalid-fail-match",
    STOPS,
  ]),
  ...["", "none", "none ( )", "npm test"].map((bad) => [`proof: ${bad}`, "invalid-proof", STOPS]),
  ...["/", "/a", "../a", ".", "*.env", ".git/x", ".flywheel", "a (move)", "a (install)", "a/node_modules/ (link)"].map(
    (bad) => [`needs-state: ${bad}`, "invalid-state", STOPS],
  ),
  ...["exclusive", "needs-env", "needs-state", "preflight", "resources", "retests", "line"].map((key) => [
    `${key}:`,
    `empty-${key}`,
    PROBLEM,
  ]),
  ["live-gate: last", "live-gate-repeats", PROBLEM],
  ["gate[resources]: a", "no-resources", PROBLEM],
  ["gate[vs-base]: a", "no-fail-match", WARNING],
  ["fail-match: a", "idle-fail-match", WARNING],
])("%j is %s", (lines, code, level) => {
  expect(parse(lines).findings).toMatchObject([{ code, line: 1, ...level }]);
});

test.each(["Line 4: the name is wrong.", "Link: see the docs", "Lines: 4 to 9"])("the delta %j is prose", (source) => {
  expect(parseBrief(source).findings.filter(({ line }) => line)).toEqual([]);
});

test("a pattern on which backtracking would never end gives its answer", () => {
  expect([`${"a".repeat(5000)}!`, "aa"].map(failMatcher("^(a+)+$"))).toEqual([false, true]);
});

test("a delta adds to lists, and its gates bring their own markers", () => {
  const unit = headerOf(
    "owns: a\ngate[vs-base]: a\nlive-gate[quiet]: l\nneeds-env: A\nneeds-state: x (link), y (link)\nproof: none (why)",
  );
  expect(withDelta(unit, headerOf("Try again."))).toEqual(unit);
  expect(
    withDelta(unit, headerOf("owns: b\ngate: b\ngate[quiet]: c\nneeds-env: B, A\nneeds-state: x (copy)\nretests: t")),
  ).toEqual({
    ...unit,
    ...{ Owns: ["a", "b"], NeedsEnv: ["A", "B"], Retests: ["t"], NeedsStateLink: ["y"], NeedsStateCopy: ["x"] },
    ...{ Gates: ["b", "c"], QuietGates: [2], VsBaseGates: undefined },
  });
});

const runs = { seed: 1, numRuns: 500 };
const noise = fc.string({ unit: fc.constantFrom(..."a/.*()[]{},:\\ #`", "none", "(link)", "quiet", "vs-base") });
const keys = [
  "needs-state",
  "needs-env",
  "preflight",
  "gate",
  "live-gate",
  "fail-match",
  "resources",
  "exclusive",
  "line",
  "retests",
  "proof",
];
const line = fc.tuple(fc.constantFrom(...keys), noise).map(([key, value]) => `${key}: ${value}`);

test("whatever the values, each finding has a line and a fix, and no carried path leaves the cell", () => {
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { header, findings } = parse(lines.join("\n"));
      expect(findings.filter(({ line, fix }) => !line || !fix)).toEqual([]);
      expect(header.NeedsState?.filter((path) => /^\/|^\.?$|(^|\/)\.\.(\/|$)/.test(path)) ?? []).toEqual([]);
    }),
    runs,
  );
});

test("whatever its brackets hold, a gate keeps its marker or is refused at its line", () => {
  fc.assert(
    fc.property(fc.array(line), noise, fc.constantFrom("]", ")", ""), (before, more, close) => {
      const { header, findings } = parse([...before, `gate[quiet,${more}${close}: prove it`].join("\n"));
      const kept = header.QuietGates?.some((place) => header.Gates[place - 1].endsWith("prove it"));
      return kept === true || findings.some(({ fatal, line }) => fatal && line === before.length + 1);
    }),
    runs,
  );
});
