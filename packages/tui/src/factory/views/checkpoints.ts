import { showTime } from "../../draw/time.js";
import { short } from "../../text.js";
import { ageColumn } from "../age-column.js";
import type { Readings } from "../source.js";
import { diffText } from "../tabs/diff.js";
import { reading, table, type View } from "../view.js";

export const checkpoints: View = {
  name: "checkpoints",
  aliases: ["c"],
  about: "the snapshots of attempts",
  ...reading("checkpoints", (items, { scene }) =>
    table<Readings["checkpoints"][number]>({
      items,
      columns: [
        { name: "TASK", key: "N", cell: ({ task }) => task },
        { name: "ATT", cell: ({ attempt }) => attempt },
        { name: "COMMIT", cell: ({ commit }) => short(commit) },
        ageColumn("AGE", scene.now, ({ at }) => at),
        { name: "SAVED", cell: ({ at }) => showTime(at, scene.now), order: ({ at }) => Date.parse(at) },
      ],
      empty: ["No checkpoints.", "Each attempt leaves one, and a unit's go when it lands."],
      id: ({ task, attempt }) => `${task}/${attempt}`,
      tasks: ({ task }) => [task],
      open: ({ task, attempt }) => ({ view: "checkpoint", subject: `${task}/${attempt}` }),
    }),
  ),
};

export const checkpoint: View = {
  name: "checkpoint",
  about: "one checkpoint's change",
  ...reading("checkpoint", diffText),
};
