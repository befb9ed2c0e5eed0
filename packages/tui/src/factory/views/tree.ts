import { span } from "../../draw/line.js";
import { remember } from "../remember.js";
import type { UnitRow } from "../scene.js";
import { toneOf } from "../standing.js";
import { EVERY_ROW, table, type View } from "../view.js";
import { unitColumns, unitRows } from "./units.js";

const DEEPEST = 8;

interface Branch extends UnitRow {
  readonly parent: string;
  readonly twigs: string;
  /** What it needs is shown further up. */
  readonly isRepeat: boolean;
}

const needsOf = ({ unit }: UnitRow) => [...new Set([...unit.header.Needs, ...(unit.course?.awaits ?? [])])];

/** Each unit that nothing needs, over what it needs. A chain may be thousands long, so there is no recursion. */
const branchesOf = remember((units: readonly UnitRow[]): Branch[] => {
  const rows = new Map(units.map((row) => [row.unit.id, row]));
  const needed = new Set(units.flatMap(needsOf));
  const seen = new Set<string>();
  const branches: Branch[] = [];
  for (const root of [...units.filter(({ unit }) => !needed.has(unit.id)), ...units]) {
    const stack = seen.has(root.unit.id) ? [] : [{ row: root, parent: "", twigs: "", stem: "" }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { row, parent, twigs, stem } = next;
      const { id } = row.unit;
      const needs = needsOf(row).flatMap((need) => rows.get(need) ?? []);
      branches.push({ ...row, parent, twigs, isRepeat: seen.has(id) && needs.length > 0 });
      if (seen.has(id)) continue;
      seen.add(id);
      for (const [index, need] of needs.toReversed().entries()) {
        const deeper = (stem + (index ? "│  " : "   ")).slice(-3 * DEEPEST);
        stack.push({ row: need, parent: id, twigs: stem + (index ? "├─ " : "└─ "), stem: deeper });
      }
    }
  }
  return branches;
});

export const tree: View = {
  name: "tree",
  aliases: ["t"],
  about: "each unit over the units that it needs",
  rowsWanted: () => EVERY_ROW,
  content({ scene }) {
    const { stage, state, why } = unitColumns(scene.now);
    const name = (branch: Branch) => [
      span(branch.twigs, "dim"),
      span(branch.unit.id, toneOf(branch)),
      span(branch.isRepeat ? " (above)" : "", "dim"),
    ];
    return table<Branch>({
      ...unitRows(scene.now),
      items: branchesOf(scene.units),
      columns: [
        { name: "TASK", key: "N", most: 60, cell: name, order: ({ unit }) => unit.id },
        stage,
        { ...state, spare: 1 },
        why,
      ],
      empty: ["No units yet."],
      id: ({ parent, unit }) => `${parent} ${unit.id}`,
    });
  },
};
