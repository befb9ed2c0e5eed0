import { describe, expect, test } from "vitest";
import { Fold } from "../../../../ledger/src/floor/fold.js";
import { configSchema } from "../../config/schema.js";
import { standingOf } from "../../views/standing.js";
import { statusOf } from "../../views/status.js";
import { decide } from "../decide.js";
import { endingOf, holdOf } from "./table.js";
import { waitOf } from "./wait-of.js";

const config = configSchema.parse({ workers: [{ name: "default", adapter: "sim" }] });
const header = { Owns: ["a"], Needs: [], Gates: ["true"] };
const tree = { tree: "tree", commit: "commit" };

const planned = (fields = {}) => ({ kind: "planned", brief: "a.txt", header, ...fields });
const dispatched = { kind: "dispatched", attempt: "r1", worker: "default", adapter: "sim", header, base: "base" };
const finished = (fields = {}) => ({ kind: "finished", reason: "stop", steps: 1, wrote: ["a"], ...tree, ...fields });
const ran = [planned(), dispatched, finished()];
const measured = [
  ...ran,
  { kind: "validated", gate: "1", command: "true", rc: 0, ...tree },
  { kind: "owns_checked", changed: 1, outside: [], markers: [], ...tree },
];
const judged = (verdict, note = undefined) => [...measured, { kind: "inspected", verdict, note, ...tree }];
const passed = judged("pass");
const objection = (fields) => ({ kind: "change_checked", objections: [{ path: "a", ...fields }], ...tree });
const escalated = { kind: "inspected", verdict: "escalate", note: "its words", ...tree };
const parkedAfter = (handoff, rc = 0, changed = 1, ending = {}) => [
  ...[planned(), dispatched, { kind: "report", handoff }, finished(ending)],
  { kind: "validated", gate: "1", command: "true", rc, ...tree },
  { kind: "owns_checked", changed, outside: [], markers: [], ...tree },
  escalated,
];

function floorAfter(events) {
  const floor = new Fold();
  for (const [seq, event] of events.entries()) floor.apply({ task: "a", seq, ts: "2026-01-01T00:00:00Z", ...event });
  return floor;
}

const stepOf = (floor, world = {}) =>
  decide(floor, { busy: new Map(), held: new Map(), ...world }, config, new Date()).find(({ task }) => task === "a");

describe.each([
  ["proposal", [planned({ unapproved: ["preflight"], proposed_by: "planner" })], ["approve", "reject"]],
  ["stopped", [...ran, { kind: "stopped", session: "lead" }], ["retry", "withdraw"]],
  ["taken", [...ran, { kind: "stopped", session: "lead", taken: true }], ["take"]],
  ["question", [planned(), dispatched, { kind: "report", question: "Which?" }, finished()], ["answer", "withdraw"]],
  ["not-done", parkedAfter({ not_done: ["x"] }), ["approve", "reject", "withdraw"]],
  ["not-done", parkedAfter({ not_done: ["x"] }, 1), ["reject", "take", "withdraw"]],
  ["no-change", parkedAfter({ no_change: "x" }, 0, 0), ["approve", "reject", "withdraw"]],
  ["no-change", parkedAfter({ no_change: "x" }, 1, 0), ["reject", "take", "withdraw"]],
  ["died", parkedAfter(undefined, 0, 1, { reason: "error" }), ["approve", "reject", "withdraw"]],
  ["objection", judged("escalate", "it skips a test"), ["approve", "reject"]],
  ["objection", [...measured, objection({ kind: "fault", check: "secret" }), escalated], ["reject"]],
  ["approval", [...passed, { kind: "approval_requested" }], ["approve", "reject"]],
  ["pull", [...passed, { kind: "pull_waits", pr: 1, url: "url", for: "review" }], ["drive"]],
  ["blocked", [...ran, { kind: "blocked", reason: "3 attempts failed" }], ["retry", "steer", "take", "withdraw"]],
  ["blocked", judged("scrap"), ["retry", "steer", "take", "withdraw"]],
  ["audit", [...passed, { kind: "audited", verdict: "nonconformance", findings: ["x"], ...tree }], ["audit", "audit"]],
  ["half-reverted", [planned({ reverts: "b" })], ["revert"]],
  [
    "withdrawn-need",
    [planned({ task: "b" }), { task: "b", kind: "withdrawn" }, planned({ header: { ...header, Needs: ["b"] } })],
    ["withdraw", "log", undefined],
  ],
  [
    "red-base",
    [planned(), { task: "", kind: "base_checked", branch: "main", ...tree, checks: "", readings: [{ rc: 1 }] }],
    ["drive"],
  ],
])("a unit that waits for a person (%s)", (kind, events, commands) => {
  const floor = floorAfter(events);
  const wait = waitOf(floor, floor.unit("a"));

  test("has its own commands", () => {
    expect([wait.kind, endingOf(wait)]).toEqual([kind, "person"]);
    expect(holdOf(wait, "a").commands?.map(({ name }) => name) ?? []).toEqual(commands);
  });

  test("gets one answer from the scheduler, status and explain", () => {
    const { reason, fix } = holdOf(wait, "a");
    expect(stepOf(floor)).toMatchObject({ kind: "HOLD", reason, fix });
    expect(statusOf(floor, () => false).attention).toEqual([{ task: "a", reason, fix }]);
    expect(standingOf(floor, floor.unit("a"), () => false)).toEqual({ reason, next: fix });
  });
});

test.each([
  ["DISPATCH", "ready", [planned()]],
  ["MARK_LOST", "lost", [planned(), dispatched]],
  ["DISPATCH", "cut-short", [planned(), dispatched, finished({ reason: "interrupted" })]],
  ["DISPATCH", "signed-out", [planned(), dispatched, finished({ reason: "error", cause: "auth" })]],
  ["VALIDATE", "unmeasured", ran],
  ["REQUEST_INSPECTION", "unjudged", measured],
  ["DISPATCH", "sent-back", judged("rework")],
  ["LAND", "unlanded", passed],
  ["LAND", "deferred", [...passed, { kind: "landing_deferred", reason: "a file is in the way" }]],
  ["DISPATCH", "unlanded", [...passed, { kind: "steered", session: "lead", note: "More" }]],
])("%s is due for a unit that is %s", (station, kind, events) => {
  const floor = floorAfter(events);
  expect([stepOf(floor).kind, waitOf(floor, floor.unit("a")).kind]).toEqual([station, kind]);
});

const byHand = (...events) => [planned(), { ...dispatched, in_place: true }, ...events];
const readings = measured.slice(2);

// biome-ignore format: a table
test.each([
  ["nothing is measured", byHand(finished()), "not been measured", "flywheel validate a"],
  ["all is well", byHand(...readings), "no verdict", "flywheel inspect a --verdict pass --session YOUR-NAME"],
  ["a doubt stands", byHand(...readings, objection({ kind: "doubt", what: "is odd" })), "a is odd", "flywheel approve a, or flywheel reject a --note WHY"],
  ["it holds a secret", byHand(...readings, objection({ kind: "fault", check: "secret", what: "leaks" })), "a leaks", "flywheel inspect a --verdict rework --session YOUR-NAME"],
  ["it was sent back", byHand(...judged("rework", "Redo it").slice(2)), "Redo it", "flywheel run a --resume"],
  ["it has passed", byHand(...passed.slice(2)), "yet to land", "commit its files, then flywheel land a --commit HEAD"],
])("a unit that is led by hand gets one answer when %s", (_, events, words, fix) => {
  const floor = floorAfter(events);
  const reason = expect.stringContaining(words);
  expect(stepOf(floor)).toMatchObject({ kind: "HOLD", reason, fix });
  expect(standingOf(floor, floor.unit("a"), () => false)).toEqual({ reason, next: fix });
});

test("at its cap, a unit waits for a verdict only if that takes the inspector", () => {
  const capped = configSchema.parse({
    workers: config.workers.map(({ name, adapter }) => ({ name, adapter })),
    limits: { unit_cost_usd: 1 },
  });
  const spent = [planned(), dispatched, finished({ cost: 2 }), ...measured.slice(ran.length)];
  const kindAfter = (...events) =>
    decide(floorAfter([...spent, ...events]), { busy: new Map(), held: new Map() }, capped, new Date())[0].kind;
  expect([kindAfter(), kindAfter(objection({ kind: "doubt" })), kindAfter(objection({ kind: "inert" }))]).toEqual([
    "REQUEST_INSPECTION",
    "REQUEST_INSPECTION",
    "HOLD",
  ]);
});

test("a drive's own orders come between a pass and its landing", () => {
  expect(stepOf(floorAfter(passed), { approve: true }).kind).toBe("REQUEST_APPROVAL");
  expect(stepOf(floorAfter(passed), { noLand: true })).toMatchObject({ kind: "WAIT", fix: "flywheel land --all" });
});

test("a stack waits for a unit that is being judged, for a quarter of its own gates' time", () => {
  const slow = passed.map((event) => (event.kind === "validated" ? { ...event, duration_ms: 8000 } : event));
  const stepAt = (seconds, events) =>
    decide(
      floorAfter(events),
      { busy: new Map(), held: new Map() },
      config,
      new Date(Date.UTC(2026, 0, 1, 0, 0, seconds)),
    )[0];
  const both = [...slow, ...measured.map((event) => ({ ...event, task: "b" }))];
  expect(stepAt(1, both)).toMatchObject({ task: "a", kind: "WAIT", until: "2026-01-01T00:00:02.000Z" });
  expect([stepAt(2, both), stepAt(-60, both), stepAt(1, slow)].map(({ kind }) => kind)).toEqual([
    "LAND",
    "LAND",
    "LAND",
  ]);
});
