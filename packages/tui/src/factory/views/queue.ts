import { remember } from "../remember.js";
import type { UnitRow } from "../scene.js";
import { table, type View } from "../view.js";
import { unitColumns, unitRows } from "./units.js";

const isLanding = ({ unit, busy }: UnitRow) => Number(!!(busy || unit.landing || unit.shipping));

const queueOf = remember((units: readonly UnitRow[]) =>
  units.filter(({ unit }) => unit.status === "passed").sort((a, b) => isLanding(b) - isLanding(a)),
);

export const queue: View = {
  name: "queue",
  aliases: ["mq"],
  about: "the units that have passed, on their way to the branch",
  content({ scene }) {
    const { task, age, state, why } = unitColumns(scene.now);
    const behind = ({ unit }: UnitRow) =>
      unit.header.Needs.filter((need) => scene.floor.open.has(need)).join(", ") || "-";
    return table<UnitRow>({
      ...unitRows(scene.now),
      items: queueOf(scene.units),
      columns: [
        task,
        state,
        { name: "TREE", spare: 2, cell: ({ unit }) => unit.pass?.tree.slice(0, 7) ?? "-" },
        { name: "PR", spare: 3, cell: ({ unit }) => (unit.pr ? `#${unit.pr}` : "-") },
        { name: "BEHIND", spare: 1, cell: behind },
        age,
        why,
      ],
      empty: ["No unit waits to land.", "A unit joins the queue when it has passed its inspection."],
    });
  },
};
