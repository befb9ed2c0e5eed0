import { join } from "node:path";
import { rechain, tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { events as e, tree, upTo } from "../../test/histories.js";
import { createLedger, openLedger } from "../index.js";

const start = (options = {}) => createLedger(join(tempDir(), "events.jsonl"), options);
const failures = ({ items }) => items.filter(({ pass }) => !pass);
const measuredWith = (...last) => [...upTo("a", "validated"), ...last];

test.each([
  ["T1", "an edited brief", upTo("a", "dispatched"), e.dispatched("a", { sha256: "b".repeat(64) })],
  ["T3", "a pass with no reading", upTo("a", "validated"), e.inspected("a")],
  ["T3", "a pass with no owns check", upTo("a", "owns_checked"), e.inspected("a")],
  ["T3", "a pass of another tree", upTo("a", "inspected"), e.inspected("a", { tree: tree(2) })],
  ["T3", "a pass over a later failure", [...upTo("a", "inspected"), e.validated("a", { rc: 1 })], e.inspected("a")],
  [
    "T3",
    "a timeout that exited 0",
    measuredWith(e.validated("a", { reason: "timeout" }), e.owns_checked("a")),
    e.inspected("a"),
  ],
  [
    "T3",
    "a reading of another command",
    measuredWith(e.validated("a", { command: "true" }), e.owns_checked("a")),
    e.inspected("a"),
  ],
  ["T3", "a stray edit", measuredWith(e.validated("a"), e.owns_checked("a", { outside: ["x"] })), e.inspected("a")],
  ["T3", "conflict markers", measuredWith(e.validated("a"), e.owns_checked("a", { markers: ["x"] })), e.inspected("a")],
  [
    "T3",
    "a snapshot that lacks an owned file",
    measuredWith(
      e.validated("a"),
      e.owns_checked("a", { unsaved: { files: [{ path: "x", why: "ignored" }], count: 1 } }),
    ),
    e.inspected("a"),
  ],
  ["T3", "a gate added since", [...upTo("a", "inspected"), e.amended("a"), e.owns_checked("a")], e.inspected("a")],
  [
    "T3",
    "readings from before the last attempt",
    [...upTo("a", "inspected"), e.dispatched("a", { attempt: "c1" }), e.finished("a", { attempt: "c1" })],
    e.inspected("a"),
  ],
  ["T3", "a move to an unmeasured tree", upTo("a", "landed"), e.landing("a", { tree: tree(2) })],
  ["T3", "a move without the integration gates", upTo("a", "landed"), e.landing("a", { gates: ["make all"] })],
  ["T4", "the worker's own verdict", upTo("a", "inspected"), e.inspected("a", { session: "worker-1" })],
  ["T5", "a landing with no pass", upTo("a", "inspected"), e.landed("a")],
  ["T5", "a landing after an amendment", [...upTo("a", "landed"), e.amended("a")], e.landed("a")],
  ["T5", "a second landing", upTo("a"), e.landed("a", { commit: tree(2) })],
  [
    "T5",
    "a commit that was not announced",
    [...upTo("a", "landed"), e.landing("a")],
    e.landed("a", { commit: tree(2) }),
  ],
  ["T8", "a worker's reading", upTo("a", "validated"), e.validated("a", { persona: "worker" })],
  ["W1", "a withdrawal in flight", upTo("a", "finished"), e.withdrawn("a")],
  ["in-flight", "a second dispatch", upTo("a", "finished"), e.dispatched("a", { attempt: "r2" })],
  ["attempt", "a late finish", [...upTo("a", "finished"), e.lost("a")], e.finished("a")],
  ["closed", "a dispatch after withdrawal", [e.planned("a"), e.withdrawn("a")], e.dispatched("a")],
  ["not-stopped", "a retry of a passed unit", upTo("a", "landed"), e.retried("a")],
  ["planned", "an event of an unknown unit", [], e.dispatched("a")],
])("%s: the door refuses %s, and verify finds it when it is forged", async (rule, _, history, event) => {
  const ledger = await start();
  await ledger.append(history);
  await expect(ledger.append([e.planned("other"), event])).rejects.toMatchObject({ code: "refused", rule });
  expect(ledger.floor().unit("other")).toBeUndefined();
  expect(failures(await ledger.verify())).toEqual([]);

  rechain(ledger.path, (records) => [...records, event]);
  expect(failures(await ledger.verify())).toMatchObject([{ task: "a", rule, line: history.length + 2 }]);
});

test("a later rule judges only the events whose policy names it", async () => {
  const signed = {
    id: "X1",
    kinds: ["landed"],
    check: ({ event }) => (event.note ? undefined : { problem: "no note", fix: "add one" }),
  };
  const { path, append } = await start();
  await append(upTo("old"));
  const strict = openLedger(path, { rules: [signed] });
  await strict.append(upTo("new", "landed"));
  await expect(strict.append([e.landed("new")])).rejects.toMatchObject({ rule: "X1" });
  expect(await strict.append([e.landed("new", { note: "ok" })])).toMatchObject([{ policy: ["X1"] }]);

  expect(failures(await strict.verify())).toEqual([]);
  expect(failures(await openLedger(path).verify())).toMatchObject([{ task: "new", rule: "X1", inconclusive: true }]);
  rechain(path, (records) => records.map(({ note: _, ...rest }) => rest));
  expect(failures(await strict.verify())).toMatchObject([{ task: "new", rule: "X1", inconclusive: false }]);
});

test("a forged event cannot hide from the rules as history, or behind a missing field", async () => {
  const ledger = await start();
  await ledger.append([e.planned("a"), e.planned("b")]);
  rechain(ledger.path, (records) => [...records, e.landed("a", { imported: true }), { task: "b", kind: "landed" }]);
  expect(failures(await ledger.verify())).toMatchObject([
    { task: "a", rule: "shape" },
    { task: "b", rule: "shape" },
  ]);
});
