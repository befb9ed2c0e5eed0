import { isInFlight } from "@flywheel-factory/ledger";
import { meter } from "../../draw/chart.js";
import { gap, span } from "../../draw/line.js";
import { showTime } from "../../draw/time.js";
import { remember } from "../remember.js";
import type { Scene } from "../scene.js";
import { EVERY_ROW, table, type View } from "../view.js";

const workersOf = remember(({ workers, units }: Scene) =>
  workers.map((worker) => {
    const own = units.filter(({ unit }) => unit.attempt?.worker === worker.name);
    return {
      ...worker,
      tasks: own.map(({ unit }) => unit.id),
      running: own.flatMap(({ unit, busy }) => (busy && isInFlight(unit) ? unit.id : [])),
      landed: own.filter(({ unit }) => unit.status === "landed").length,
    };
  }),
);

export const workers: View = {
  name: "workers",
  aliases: ["w"],
  about: "each worker, its seats and what it is running",
  rowsWanted: () => EVERY_ROW,
  content: ({ scene }) =>
    table({
      items: workersOf(scene),
      columns: [
        { name: "WORKER", key: "N", cell: ({ name }) => name },
        { name: "ADAPTER", spare: 1, cell: ({ adapter }) => adapter },
        { name: "MODEL", cell: ({ model = "-" }) => model },
        {
          name: "BUSY",
          cell: ({ running: { length }, max_parallel: seats }) => [
            span(`${length}/${seats}`),
            gap(),
            ...meter(length / seats, Math.min(seats, 10), "running"),
          ],
          order: ({ running }) => running.length,
        },
        { name: "LANDED", right: true, spare: 2, cell: ({ landed }) => String(landed) },
        {
          name: "STATE",
          key: "S",
          cell: ({ pause, running }) =>
            pause ? `paused until ${showTime(pause.until, scene.now)}` : running.length > 0 ? "running" : "idle",
        },
        { name: "UNITS", cell: ({ running }) => running.join(", ") || "-" },
      ],
      empty: ["The config has no worker."],
      id: ({ name }) => name,
      tone: ({ pause, running }) => (pause ? "waiting" : running.length > 0 ? "running" : undefined),
      open: ({ name, tasks }) => ({ view: "units", subject: `worker ${name}`, tasks }),
    }),
};
