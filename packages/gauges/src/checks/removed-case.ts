import { type Node, tokenise } from "@flywheel-factory/ecosystems";
import { someOf } from "@flywheel-factory/text";
import { keyOf } from "../test-edits/likeness.js";
import { type TestEdits, type TestFileEdit, testEditsOf } from "../test-edits/test-edits.js";
import { without } from "../without.js";
import type { Check } from "./check.js";

const rowKey = (row: Node) => keyOf(tokenise(row));

/** The rows that left a table that is now shorter. In one that is as long, a row has only changed. */
function droppedRows({ was, now }: TestFileEdit, { livesOn }: TestEdits): Node[] {
  const textOf = (rows: readonly Node[]) => rows.map((row) => row.text()).join();
  const later = without(now.tables, was.tables, textOf);
  return without(was.tables, now.tables, textOf).flatMap((rows) => {
    const [heir] = later
      .map((others) => ({ length: others.length, gone: without(rows, others, rowKey) }))
      .sort((a, b) => a.gone.length - b.gone.length);
    if (!heir || heir.gone.length === rows.length) return [];
    return heir.gone.filter((row) => !livesOn(tokenise(row))).slice(0, Math.max(0, rows.length - heir.length));
  });
}

export const removedCase: Check = {
  name: "removed-case",
  isAboutTests: true,
  find(change) {
    const edits = testEditsOf(change);
    return edits.files.flatMap((file) => {
      const cases = file.was.cases.filter(
        (each) => !each.isOff && !edits.heirOf(each) && !edits.livesOn(each.tokens()),
      );
      const lost = [
        ...cases.map(({ name }) => `the test "${name}"`),
        ...droppedRows(file, edits).map((row) => `the row ${row.text().replace(/\s+/g, " ").slice(0, 60)}`),
      ];
      return lost.length > 0
        ? { path: file.path, excusable: true, what: `no longer has ${someOf([...new Set(lost)], 5)}` }
        : [];
    });
  },
};
