import { field } from "../../draw/prose.js";
import { ageColumn } from "../age-column.js";
import { STATE_TONES } from "../condition.js";
import type { FleetRow, Glance } from "../glance.js";
import { type Column, reading, table, type View } from "../view.js";

const glanceOf = (row: FleetRow): Partial<Glance> => ("problem" in row ? {} : row);

const aboutOf = (row: FleetRow) =>
  "problem" in row
    ? [...field("problem", row.problem, "bad"), ...field("next", row.fix, "key")]
    : field("path", row.path);

const count = (name: "running" | "passed" | "finished" | "andon", spare?: number): Column<FleetRow> => ({
  name: name.toUpperCase(),
  right: true,
  spare,
  cell: (row) => String(glanceOf(row)[name] ?? "-"),
  order: (row) => glanceOf(row)[name] ?? -1,
});

export const ctx: View = {
  name: "ctx",
  aliases: ["fleet"],
  about: "the factories of this machine; Enter goes to one",
  ...reading("fleet", (items, { scene: { root, now } }) =>
    table<FleetRow>({
      items,
      columns: [
        { name: "NAME", key: "N", cell: ({ name, path }) => (path === root ? `${name} (here)` : name) },
        { name: "STATE", key: "S", cell: ({ state }) => state },
        ...[count("running"), count("finished", 3), count("passed", 2), count("andon")],
        { name: "HEALTH", spare: 1, cell: (row) => glanceOf(row).health ?? "-" },
        ageColumn("LAST", now, (row) => glanceOf(row).last),
        { name: "PATH", cell: (row) => ("problem" in row ? row.problem : row.path) },
      ],
      empty: ["The fleet is empty.", "flywheel fleet add PATH puts a factory in it."],
      id: ({ name }) => name,
      tone: ({ state }) => STATE_TONES[state],
      preview: aboutOf,
      open: (row) =>
        "problem" in row ? { view: "detail", subject: row.name, text: aboutOf(row) } : { factory: row.path },
    }),
  ),
};
