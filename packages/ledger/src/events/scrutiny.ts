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
    "unproven",
    "inert",
    "doubt",
    "fault",
  ]),
  path: text.optional(),
  /** For a `doubt` or a `fault`: the check that found it, and what it found in that path. */
  check: name.optional(),
  what: text.optional(),
  reason: text.optional(),
});

const objections = z.array(objection).readonly();

/** A gate that failed on a tree that was made to test the work. `commit` is that tree's. */
const failure = z.object({ gate: name, command: name, rc: z.int(), commit: object, path: name });

/** What the gates made of a tree's new and changed functions, once those were emptied. */
const hollowed = z.object({
  result: z.enum(["tested", "untested", "unexercised", "unknown"]),
  functions: count,
  unnoticed: count,
  grouped: z.boolean(),
});

export const scrutiny = [
  unitEvent("granted", { attempt, paths: list, refused: objections }),
  unitEvent("yardsticks_checked", { ...measured, changed: list, named: list, objections, failed: failure.optional() }),
  unitEvent("proof_checked", {
    ...measured,
    result: z.enum(["proven", "unproven", "waived", "exempt", "unbuilt"]),
    failed: failure.optional(),
    /** The worker's, for a fix that is unproven. */
    reason: text.optional(),
    note,
  }),
  unitEvent("change_checked", {
    ...measured,
    objections,
    hollowed: hollowed.optional(),
    runs: count,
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
  unitEvent("retest_accepted", {
    tree: object,
    session: name,
    paths: list,
    objections: objections.optional(),
    note: name,
  }),
  unitEvent("approved", {
    tree: object,
    session: name,
    objections,
    /** The work is taken although its worker left part undone, changed nothing or died. */
    as_it_is: z.literal(true).optional(),
    note,
  }),
] as const;
