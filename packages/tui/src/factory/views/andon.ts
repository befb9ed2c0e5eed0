import { field } from "../../draw/prose.js";
import { ageColumn } from "../age-column.js";
import { type Alarm, alarmsOf, SEVERITIES } from "../alarms.js";
import type { Scene } from "../scene.js";
import { type Table, table, type View } from "../view.js";

const TONES = { high: "bad", medium: "waiting", low: undefined } as const;

export const andonTable = (scene: Scene, { withNext = true } = {}): Table =>
  table<Alarm>({
    items: alarmsOf(scene),
    columns: [
      { name: "UNIT", key: "N", cell: ({ task }) => task || "(factory)" },
      {
        name: "SEVERITY",
        key: "S",
        cell: ({ severity }) => severity,
        order: ({ severity }) => SEVERITIES.indexOf(severity),
      },
      { name: "SIGNAL", cell: ({ signal }) => signal },
      ageColumn("SINCE", scene.now, ({ since }) => since),
      { name: "WHAT HAPPENED", most: 90, cell: ({ what }) => what },
      ...(withNext ? [{ name: "NEXT", cell: ({ next = "-" }: Alarm) => next }] : []),
    ],
    empty: ["No trouble: nothing needs to be seen."],
    id: ({ task, signal, what }) => `${task} ${signal} ${task ? "" : what}`,
    tone: ({ severity }) => TONES[severity],
    tasks: ({ task }) => [task],
    preview: ({ what, next }) => [...field("what", what.replace(/\s+/g, " ")), ...field("next", next, "key")],
  });

export const andon: View = {
  name: "andon",
  aliases: ["a"],
  about: "trouble, the worst first",
  // The preview has the command too, so a narrow table leaves its room to the reason.
  content: ({ scene, size }, { wide }) => andonTable(scene, { withNext: wide || size.width >= 100 }),
};
