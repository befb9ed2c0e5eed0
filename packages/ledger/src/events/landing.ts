import * as z from "zod";
import { list, name, note, object, sha256, stackedOn, task, unitEvent } from "./fields.js";

/** T7 was in force. */
const first_article = z.literal(true).optional();

export const landing = [
  unitEvent("rebased", {
    base: object,
    commit: object,
    conflicts: list,
    stacked_on: stackedOn.optional(),
    restores: name.optional(),
    /** Work that had conflicted was merged anew, on a later tip, before any worker saw the conflict. */
    again: z.literal(true).optional(),
    note,
  }),
  unitEvent("landing", {
    branch: name,
    from: object,
    commit: object,
    /** The top of the stack that was measured, if that is not `commit`. `tree` is its tree. */
    head: object.optional(),
    tree: object,
    gates: list,
    checks: sha256.optional(),
    /** The branch is this remote's, and a pull request is to move it. */
    remote: name.optional(),
    first_article,
  }),
  unitEvent("landing_deferred", {
    branch: name,
    from: object,
    commit: object,
    reason: name,
    fix: name.optional(),
    cause: z.enum(["base", "environment"]).optional(),
  }),
  unitEvent("landed", {
    branch: name,
    commit: object,
    head: object.optional(),
    tree: object,
    unmeasured: z.literal(true).optional(),
    first_article,
    note,
  }),
  unitEvent("excepted", { commit: object, session: name, note: name }),
  unitEvent("land_corrected", { commit: object, tree: object, session: name, note: name }),
  unitEvent("reverted", { by: task, commit: object }),
] as const;
