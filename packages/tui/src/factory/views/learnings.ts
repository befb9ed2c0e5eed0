import { field } from "../../draw/prose.js";
import { ageColumn } from "../age-column.js";
import type { Readings } from "../source.js";
import { reading, table, type View } from "../view.js";

const TONES = { P0: "bad", P1: "waiting", P2: undefined } as const;

export const learnings: View = {
  name: "learnings",
  aliases: ["lr"],
  about: "what has been found out",
  ...reading("learnings", (items, { scene }) =>
    table<Readings["learnings"][number]>({
      items,
      columns: [
        { name: "ID", key: "N", cell: ({ id }) => id },
        {
          name: "SEVERITY",
          key: "S",
          cell: ({ severity, dismissed }) => (dismissed === undefined ? severity : "dismissed"),
        },
        { name: "SCOPE", spare: 2, cell: ({ scope }) => scope },
        { name: "TASK", spare: 1, cell: ({ task }) => task || "-" },
        ageColumn("AGE", scene.now, ({ at }) => at),
        { name: "TITLE", cell: ({ title }) => title },
      ],
      empty: ["No learnings yet.", "flywheel feedback add records one. With --paths, later prompts carry it."],
      id: ({ id }) => id,
      tone: ({ severity, dismissed }) => (dismissed === undefined ? TONES[severity] : "dim"),
      preview: ({ observed, ask }) => [...field("observed", observed.replace(/\s+/g, " ")), ...field("ask", ask)],
      open: ({ id, title, observed, evidence, ask, paths, dismissed }) => ({
        view: "detail",
        subject: id,
        text: [
          ...field("title", title, { bold: true }),
          ...Object.entries({ observed, evidence, ask, paths: paths?.join(", "), dismissed }).flatMap(([name, value]) =>
            field(name, value),
          ),
        ],
      }),
    }),
  ),
};
