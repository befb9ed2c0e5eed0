import * as z from "zod";
import { header, list, name, note, object, sha256, task, text, unitEvent } from "./fields.js";

const brief = {
  brief: name,
  sha256,
  title: text.optional(),
  header,
  owns: list,
  needs: list,
  /** The branch that the main checkout was on. */
  checkout: name.optional(),
  session: name.optional(),
  model: name.optional(),
  note,
};

export const planning = [
  unitEvent("planned", {
    ...brief,
    persona: z.literal("planner"),
    base: object.optional(),
    goal_id: task.optional(),
    /** The role that wrote the brief, the unit that it was split from or must precede, and the keys that need a person. */
    proposed_by: name.optional(),
    parent: task.optional(),
    unapproved: list.optional(),
    /** The landed unit that it takes out again. */
    reverts: task.optional(),
  }),
  unitEvent("brief_approved", { sha256, session: name, note }),
  unitEvent("amended", {
    ...brief,
    /** The unit had stopped for a failure under the old header, which no longer counts. */
    remeasure: z.literal(true).optional(),
  }),
  unitEvent("withdrawn", { note: name, session: name.optional() }),
  unitEvent("blocked", {
    reason: name,
    /** The role that could not finish judging it. The work itself has not failed. */
    role: name.optional(),
    /** What the unit's director asks of the owner. */
    question: name.optional(),
  }),
  unitEvent("stopped", { taken: z.literal(true).optional(), session: name, note }),
  unitEvent("retried", { session: name.optional(), note }),
] as const;
