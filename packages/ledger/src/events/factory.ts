import * as z from "zod";
import { anyEvent, count, floorEvent, list, listOf, name, note, object, sha256, task } from "./fields.js";
import { reading } from "./reading.js";

const goal = z.object({
  id: task,
  title: name,
  acceptance: list,
  required: list,
  status: z.enum(["active", "met", "failed", "abandoned"]),
  /** Of the sentence or the file that it was planned from. */
  source: sha256.optional(),
  /** The path of that file. */
  from: name.optional(),
  /** What the planner took for granted. */
  assumptions: list.optional(),
  /** What the planner waits to be told, and what it has been told. */
  question: name.optional(),
  answers: listOf({ question: name, answer: name }).optional(),
  /** The planner has asked a question, and has yet to give the first units. */
  unplanned: z.literal(true).optional(),
  /** How often the line has gone back to the planner for it. */
  rounds: count.optional(),
  /** The labelled issue that it was made of. `labelling` is the forge's id for that time of putting the label on. */
  issue: z.object({ number: count, url: name, label: name, labelling: name }).optional(),
});

export const factory = [
  floorEvent("opened", { format: z.int().positive(), id: z.uuid(), history: count.optional() }),
  floorEvent("staffed", { session: name, persona: name, model: name.optional() }),
  floorEvent("goal", { goal, session: name.optional(), note }),
  floorEvent("goal_checked", {
    goal_id: task,
    branch: name,
    commit: object,
    tree: object,
    readings: listOf(reading),
  }),
  floorEvent("lead_edit", {
    session: name,
    owns: list,
    /** Git's hash of each path's content, or `deleted`. */
    baseline: z.record(name, object.or(z.literal("deleted"))).readonly(),
    workdir: name,
    note,
  }),
  floorEvent("base_checked", {
    branch: name,
    commit: object,
    tree: object,
    checks: sha256,
    readings: listOf(reading),
  }),
  floorEvent("torn", { path: name, bytes: count, sha256 }),
  anyEvent("note", { note: name, session: name.optional() }),
  anyEvent("paused", {
    account: name,
    model: name.optional(),
    until: z.iso.datetime(),
    reason: z.enum(["limit", "near-limit", "provider-error", "breaker"]),
    /** How many pauses, and how many runs, have met this trouble since a run last ended well. */
    streak: count,
    runs: count,
    note,
  }),
  floorEvent("suspended", {
    session: name,
    note,
    until: z.iso.datetime().optional(),
    stop: z.literal(true).optional(),
    /** Set when the factory froze itself. */
    reason: z.literal("tokens-exhausted").optional(),
  }),
  floorEvent("unsuspended", { session: name, note }),
  floorEvent("health", {
    health: z.object({
      running: count,
      finished: count,
      andon: count,
      paused_models: listOf({ model: name, reset_at: name }),
      oldest_in_flight: z.iso.datetime().optional(),
      /** How long, in milliseconds, until the next is overdue. */
      stale_after: count,
    }),
  }),
  floorEvent("unpaused", { account: name, model: name.optional() }),
] as const;
