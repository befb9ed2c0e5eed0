import type { Draft } from "@flywheel-factory/ledger";
import { expect, test } from "vitest";
import { strengthOf } from "./strength.js";

const measured = { kind: "owns_checked" } as Draft;
const proof = (result: string, note?: string) => ({ kind: "proof_checked", result, note }) as Draft;
const hollowed = (result: string, unnoticed: number) =>
  ({ kind: "change_checked", hollowed: { result, unnoticed, functions: 2, grouped: false } }) as Draft;

const BOTH = "the 2 functions that it changes";

// biome-ignore format: a table
test.for<[string, Draft[], boolean]>([
  ["no gate was shown to depend on the change", [], false],
  [`a test depends on each of ${BOTH}`, [hollowed("tested", 0)], false],
  [`no test depends on 1 of ${BOTH}`, [hollowed("untested", 1)], false],
  [`no test depends on ${BOTH}`, [hollowed("untested", 2)], false],
  [`nothing exercises ${BOTH}: its gates run no tests`, [hollowed("unexercised", 2)], true],
  [`a gate fails without the fix; no test depends on ${BOTH}`, [proof("proven"), hollowed("untested", 2)], false],
  [`every gate passes without the fix; a test depends on each of ${BOTH}`, [proof("unproven"), hollowed("tested", 0)], false],
  ["its brief waives the proof of the fix (a race)", [proof("waived", "a race")], true],
  ["the fix needs no failing test, since it changes only comments or types", [proof("exempt", "it changes only comments or types")], false],
  ["its tests use what the fix adds, so they could not be tried without it", [proof("unbuilt")], false],
])("%s", ([text, found, isLacking]) => {
  expect(strengthOf([measured, ...found])).toEqual({ text, isLacking });
});

test("what was found out about an earlier tree does not speak for a later one", () => {
  expect(strengthOf([measured, proof("proven"), hollowed("tested", 0), measured])).toEqual(strengthOf([]));
});
