import * as z from "zod";
import { anyEvent, attempt, count, list, name, note, object, text, unitEvent, usage } from "./fields.js";
import { measured } from "./judging.js";

/** Something held against a tree although its gates pass. docs/protocol.md says who can settle each kind. */
const objection = z.object({
  kind: z.enum([
    "unexplained",
    "retest",
    "harness",
    "deleted",
    "skipped",
    "sensitive",
    "need",
    "git-write",
    "off-course",
  ]),
  path: text.optional(),
  reason: text.optional(),
});

const objections = z.array(objection).readonly();

/** A gate that failed on a tree that was made to test the work. `commit` is that tree's. */
const failure = z.object({ gate: name, command: name, rc: z.int(), commit: object, path: name });

export const scrutiny = [
  unitEvent("granted", { attempt, paths: list, refused: objections }),
  unitEvent("yardsticks_checked", { ...measured, changed: list, named: list, objections, failed: failure.optional() }),
  unitEvent("proof_checked", {
    ...measured,
    result: z.enum(["proven", "unproven", "waived", "exempt"]),
    failed: failure.optional(),
    note,
  }),
  anyEvent("asked", {
    role: name,
    adapter: name,
    model: name.optional(),
    session: name.optional(),
    reason: name,
    path: name.optional(),
    steps: count,
    ...usage,
  }),
  unitEvent("retest_accepted", { tree: object, session: name, paths: list, note: name }),
  unitEvent("approved", { tree: object, session: name, objections, note }),
] as const;
