import { field, type Paragraph } from "../../draw/prose.js";
import { showAge } from "../../draw/time.js";
import { rememberLatest } from "../remember.js";
import type { Scene, UnitRow } from "../scene.js";
import { fixOf, stageOf, stateOf, toneOf, whyOf, workdirOf } from "../standing.js";
import { shortSpend } from "../summary.js";
import { type Column, EVERY_ROW, type Table, table, type View } from "../view.js";

const EMPTY = [
  "No units yet.",
  "",
  "Write a brief at .flywheel/briefs/ID.txt, then:  flywheel drive",
  'Or start from a sentence:  flywheel drive --goal "…"',
  "To see a factory at work, with no key:  flywheel demo",
];

/** What it has cost, with the attempt that is running. */
export const spendOf = ({ unit: { spend }, activity }: UnitRow) => ({
  ...spend,
  cost: spend.cost + (activity?.cost ?? 0),
});

/** A first attempt that is running has no cost until its agent reports one. */
export const hasCost = (row: UnitRow): boolean =>
  !!row.unit.attempt?.finish || spendOf(row).cost > 0 || row.unit.spend.unpriced > 0;

function treeOf({ unit }: UnitRow): string {
  const workdir = workdirOf(unit);
  return workdir && unit.base ? `${workdir}@${unit.base.slice(0, 7)}` : (workdir ?? "-");
}

/** The columns that a table of units is put together from. */
export const unitColumns = (now: Date) =>
  ({
    task: { name: "TASK", key: "N", cell: ({ unit }) => unit.id },
    stage: { name: "STAGE", key: "S", cell: ({ unit }) => stageOf(unit) },
    attempt: { name: "ATT", spare: 1, cell: ({ unit }) => unit.attempt?.id ?? "-" },
    session: { name: "SESSION", most: 14, spare: 7, cell: ({ unit }) => unit.attempt?.session?.id ?? "-" },
    model: { name: "MODEL", most: 22, spare: 4, cell: ({ unit }) => unit.attempt?.model ?? "-" },
    worker: { name: "WORKER", most: 16, spare: 8, wide: true, cell: ({ unit }) => unit.attempt?.worker ?? "-" },
    steps: {
      name: "STEPS",
      right: true,
      spare: 6,
      cell: ({ unit }) => String(unit.attempt?.finish?.steps ?? "-"),
      order: ({ unit }) => unit.attempt?.finish?.steps ?? -1,
    },
    cost: {
      name: "COST",
      key: "C",
      right: true,
      spare: 5,
      cell: (row) => (hasCost(row) ? shortSpend(spendOf(row)) : "-"),
      order: (row) => spendOf(row).cost,
    },
    age: {
      name: "AGE",
      key: "A",
      right: true,
      cell: ({ unit, busy }) => showAge(unit.updatedAt, now, { seconds: busy }),
      order: ({ unit }) => -Date.parse(unit.updatedAt),
    },
    state: { name: "STATE", cell: (row) => stateOf(row, now) },
    // Part of a path leads nowhere, so it is shown whole or left out.
    tree: { name: "TREE", most: Number.POSITIVE_INFINITY, spare: 2, cell: treeOf },
    why: { name: "WHY", cell: (row) => whyOf(row, now) },
  }) satisfies Record<string, Column<UnitRow>>;

function preview(row: UnitRow, now: Date): Paragraph[] {
  const { unit } = row;
  const fix = fixOf(row);
  return [
    ...field("why", whyOf(row, now).replace(/\s+/g, " ")),
    ...(fix ? field("next", fix, "key") : field("brief", unit.brief.title ?? unit.brief.path)),
  ];
}

/** What every table of units has in common. */
export const unitRows = (now: Date) => ({
  id: ({ unit }: UnitRow) => unit.id,
  tasks: ({ unit }: UnitRow) => [unit.id],
  tone: toneOf,
  preview: (row: UnitRow) => preview(row, now),
  unseen: ({ unit }: UnitRow) => unit.brief.title,
});

export function unitsTable(
  scene: Pick<Scene, "units" | "now"> & Partial<Pick<Scene, "total" | "unplanned">>,
  { tree = false } = {},
): Table {
  const columns = Object.values(unitColumns(scene.now)).filter(({ name }) => tree || name !== "TREE");
  const empty = scene.unplanned?.length
    ? ["No units yet.", "", "To plan the briefs and build them:  flywheel drive"]
    : EMPTY;
  return table<UnitRow>({ ...unitRows(scene.now), items: scene.units, total: scene.total, columns, empty });
}

const chosen = rememberLatest<readonly UnitRow[]>();

export const units: View = {
  name: "units",
  aliases: ["u"],
  about: "every unit, and why it is where it is",
  rowsWanted({ page: { filter, sort, tasks, cursor } }, { height }, key = "") {
    if (filter || sort || tasks || ["G", "<end>"].includes(key)) return EVERY_ROW;
    return cursor + height;
  },
  content({ scene }, { page: { tasks } }) {
    if (!tasks) return unitsTable(scene);
    const among = chosen(scene.units, tasks.join(), () => {
      const wanted = new Set(tasks);
      return scene.units.filter(({ unit }) => wanted.has(unit.id));
    });
    return { ...unitsTable({ units: among, now: scene.now }), empty: ["It has no unit now."] };
  },
};
