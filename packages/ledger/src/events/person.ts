import { attempt, count, floorEvent, list, name, note, object, unitEvent, unsaved } from "./fields.js";

export const person = [
  floorEvent("drive_started", { branch: name }),
  unitEvent("answered", { session: name, note: name }),
  unitEvent("steered", { session: name, note: name }),
  /** `paths` are what the person changed between `from` and `commit`. */
  unitEvent("handed_back", {
    attempt,
    session: name,
    from: object,
    commit: object,
    paths: list,
    paths_omitted: count.optional(),
    unsaved: unsaved.optional(),
    note,
  }),
  unitEvent("approval_requested", { tree: object }),
] as const;
