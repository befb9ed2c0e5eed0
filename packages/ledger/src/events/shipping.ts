import * as z from "zod";
import { anyEvent, attempt, count, list, listOf, name, note, object } from "./fields.js";
import { reading } from "./reading.js";

/** These have no unit when a whole branch is shipped. */
export const shipping = [
  anyEvent("shipped", {
    step: z.enum(["preflight", "merge-base", "commit", "gates", "push", "pr", "ci", "merge", "landed", "closed"]),
    result: z.enum(["ok", "skip", "fail"]),
    attempt: attempt.optional(),
    /** The pull request is from `source` into `branch`. */
    source: name,
    branch: name,
    from: object.optional(),
    commit: object.optional(),
    pr: count.optional(),
    /** Of a whole branch: the units on it, and what its gates gave. */
    units: list.optional(),
    readings: listOf(reading).optional(),
    note,
  }),
  anyEvent("ci_failed", { attempt: attempt.optional(), commit: object, pr: count, gates: list, note: name }),
] as const;
