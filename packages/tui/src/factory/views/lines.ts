import { remember } from "../remember.js";
import type { Scene } from "../scene.js";
import { needsPerson } from "../standing.js";
import { table, type View } from "../view.js";

const linesOf = remember(({ lines, units }: Scene) =>
  lines.map((line) => {
    const own = units.filter((row) => row.line === line.name);
    const busy = own.filter((row) => row.busy).length;
    return { ...line, tasks: own.map(({ unit }) => unit.id), busy, held: own.filter(needsPerson).length };
  }),
);

export const lines: View = {
  name: "lines",
  aliases: ["l"],
  about: "the product lines, and how full each is",
  content: ({ scene }) =>
    table({
      items: linesOf(scene),
      columns: [
        { name: "LINE", key: "N", cell: ({ name }) => name },
        { name: "WORKER", cell: ({ worker = "-" }) => worker },
        { name: "OPEN", right: true, cell: ({ tasks }) => String(tasks.length) },
        { name: "BUSY", right: true, cell: ({ busy }) => String(busy) },
        { name: "WIP", right: true, cell: ({ wip }) => String(wip || "-") },
        { name: "HELD", right: true, cell: ({ held }) => String(held) },
        { name: "OWNS", cell: ({ owns }) => owns.join(", ") || "-" },
      ],
      empty: ["No product lines.", 'Add "lines" to .flywheel/config.json to give paths a worker and a limit.'],
      id: ({ name }) => name,
      tone: ({ held, busy }) => (held > 0 ? "bad" : busy > 0 ? "running" : undefined),
      open: ({ name, tasks }) => ({ view: "units", subject: `line ${name}`, tasks }),
    }),
};
