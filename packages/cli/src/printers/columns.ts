import { plain } from "@flywheel-factory/tui";
import { table } from "@flywheel-factory/tui/views";

/** Rows of anyone's text, aligned. */
export const columns = (rows: readonly (readonly (string | number | undefined)[])[]): string[] =>
  table(rows.map((row) => row.map((cell) => plain(String(cell ?? "")))));
