import Table from "cli-table3";

const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((joint) => [`${side}${joint}`, ""]),
);

/** Aligned columns with no borders. Cells must already be safe to print. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const chars = { ...Object.fromEntries(BORDERS), middle: "  " };
  const laid = new Table({ chars, style: { "padding-left": 0, "padding-right": 0, border: [], head: [] } });
  laid.push(...rows.map((row) => [...row]));
  return rows.length === 0
    ? []
    : laid
        .toString()
        .split("\n")
        .map((line) => line.trimEnd());
}
