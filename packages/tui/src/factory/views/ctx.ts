import type { Tone } from "../../draw/line.js";
import { field } from "../../draw/prose.js";
import { showAge } from "../../draw/time.js";
import type { FleetRow } from "../source.js";
import { type Column, reading, table, type View } from "../view.js";

const TONES: Readonly<Record<string, Tone>> = {
  running: "running",
  paused: "waiting",
  frozen: "frozen",
  missing: "bad",
  broken: "bad",
};

const count = (name: "running" | "passed" | "finished" | "andon", spare?: number): Column<FleetRow> => ({
  name: name.toUpperCase(),
  right: true,
  spare,
  cell: (row) => String(row[name] ?? "-"),
  order: (row) => row[name] ?? -1,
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
        { name: "HEALTH", spare: 1, cell: ({ health = "-" }) => health },
        {
          name: "LAST",
          key: "A",
          right: true,
          cell: ({ last }) => (last ? showAge(last, now) : "-"),
          order: ({ last }) => (last ? -Date.parse(last) : 0),
        },
        { name: "PATH", cell: ({ path, problem }) => problem ?? path },
      ],
      empty: ["The fleet is empty.", "flywheel fleet add PATH puts a factory in it."],
      id: ({ name }) => name,
      tone: ({ state }) => TONES[state],
      preview: ({ path, problem, fix }) =>
        problem ? [...field("problem", problem, "bad"), ...field("next", fix, "key")] : field("path", path),
      open: ({ name, path, problem, fix }) =>
        problem
          ? { view: "detail", subject: name, text: [...field("problem", problem, "bad"), ...field("next", fix, "key")] }
          : { factory: path },
    }),
  ),
};
