import * as z from "zod";
import { anyEvent, attempt, count, list, listOf, name, note, object, sha256, unitEvent } from "./fields.js";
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
    /** Digests of the title and the body that are about to be written, by which a person's edit is told from them. */
    words: z.array(sha256).readonly().optional(),
    note,
  }),
  anyEvent("ci_failed", { attempt: attempt.optional(), commit: object, pr: count, gates: list, note: name }),
  unitEvent("pull_waits", {
    pr: count,
    url: name,
    for: z.enum(["review", "merge", "queue"]),
    /** A digest of the pull request's head, its verdicts and its checks. The wait ends when that changes. */
    state: sha256,
    /** A rule of the forge's stood in the way, so the wait also ends when none does. */
    blocked: z.literal(true).optional(),
    note,
  }),
  unitEvent("pull_changed", { pr: count }),
  /** `heard` are the remarks that count no more, and `asked` those of them that are owed a reply. */
  unitEvent("pull_reviewed", { pr: count, tree: object.optional(), heard: list, asked: list }),
] as const;
