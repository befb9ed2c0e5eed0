import { events } from "./histories.js";

export const HOUR = 3_600_000;
export const clock = (hour) => new Date(Date.parse("2026-05-01T00:00:00Z") + hour * HOUR);

const { planned, dispatched, finished, validated, inspected, landed } = events;
const small = { model: "small", worker: "fast" };
const big = { model: "big", worker: "careful" };
const tokens = (input, output) => ({ input, output, reasoning: 0, cache_read: 0, cache_write: 0 });
const yardstick = (task, kind) => ({ task, kind: "yardsticks_checked", objections: [{ kind, path: "a.test.js" }] });
const finding = (task, severity) => ({ task, kind: "review_finding", finding: severity, severity });
const asked = (task, role, cost) => ({ task, kind: "asked", role, model: "big", reason: "stop", steps: 1, cost });
const directed = (task, decision) => ({
  ...{ task, kind: "directed", attempt: "r1", session: "d", decision, summary: "why", contract: "what" },
  ...{ rejected: [], units: [], premises: [], leverage: "", ideal: "", alternatives: [] },
});
const flaky = validated("mended", { cause: "flaky", first_log: "g.first.log" });

/** A factory's day, from hour 0 to hour 24, and a little on either side. Each row is an hour and what happened then. */
export const day = [
  [-200, planned("forgotten"), dispatched("forgotten", small)],
  [-198, finished("forgotten")],
  [-10, planned("yesterday")],
  [-9, dispatched("yesterday", small)],
  [-8, finished("yesterday", { cost: 4 })],
  [-6, landed("yesterday")],

  [0, planned("clean"), planned("mended")],
  [1, dispatched("clean", small)],
  [2, finished("clean", { cost: 1, tokens: tokens(900, 100), steps: 10 }), validated("clean"), inspected("clean")],
  [2, dispatched("mended", small)],
  [3, validated("clean", { reused: true }), landed("clean")],
  [3, finished("mended", { cost: 2, tokens: tokens(1800, 200), steps: 30 }), validated("mended", { rc: 1 })],
  [3, validated("mended", { gate: "2", command: "make lint", rc: 1 }), inspected("mended", { verdict: "rework" })],
  [4, asked("mended", "director", 0.5), directed("mended", "pivot")],
  [4, dispatched("mended", { ...big, attempt: "r2" })],
  [6, finished("mended", { attempt: "r2", cost: 3 }), validated("mended", { rc: 1, cause: "environment" }), flaky],
  [6, asked("mended", "reviewer"), finding("mended", "major"), finding("mended", "nit"), finding("mended", "minor")],
  [
    6,
    { task: "mended", kind: "reviewed", verdict: "pass", tree: "t", session: "r", adapter: "sim" },
    inspected("mended"),
  ],
  [7, { task: "mended", kind: "ci_failed" }],
  [8, { ...flaky, reused: true }, landed("mended")],

  [8, planned("cheat"), dispatched("cheat", small)],
  [9, finished("cheat", { reason: "stalled", cost: 0.5 }), directed("cheat", "hold")],
  [9, dispatched("cheat", { ...small, attempt: "c1" })],
  [10, finished("cheat", { attempt: "c1", cost: 1 }), yardstick("cheat", "deleted")],
  [10, inspected("cheat", { verdict: "escalate" })],

  [10, planned("limited")],
  [11, dispatched("limited", big)],
  [12, finished("limited", { reason: "rate-limited", cost: 0 })],
  [12, { task: "limited", kind: "paused", account: "sim", model: "big", until: clock(15), reason: "limit" }],
  [14, { task: "", kind: "unpaused", account: "sim", model: "big" }, dispatched("limited", { ...big, attempt: "c1" })],
  [15, finished("limited", { attempt: "c1", cost: 2 }), yardstick("limited", "retest")],
  [
    16,
    { task: "limited", kind: "retest_accepted", tree: "t", session: "i", paths: [], note: "fine" },
    inspected("limited"),
  ],

  [17, { task: "", kind: "suspended", session: "ana" }],
  [18, { task: "", kind: "unsuspended", session: "ana" }, { task: "clean", kind: "x.invoice", cost: 99 }],
  [20, { task: "clean", kind: "reverted", by: "undo" }],
  [21, planned("late"), planned("waiting")],
  [22, dispatched("late", small)],
  [23.5, { task: "", kind: "suspended", session: "drive", reason: "tokens-exhausted", until: clock(26) }],
  [24, landed("limited")],
];
