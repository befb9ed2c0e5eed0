import stringWidth from "string-width";
import textTable from "text-table";

/** Aligned columns with no borders. Cells must already be safe to print. */
export function table(rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const cells = rows.map((row) => [...row]);
  return textTable(cells, { stringLength: stringWidth }).split("\n");
}
