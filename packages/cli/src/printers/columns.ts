import { plain } from "@flywheel-factory/tui";
import { table } from "@flywheel-factory/tui/views";

/** Rows of anyone's text, aligned. */
export const columns = (rows: readonly (readonly (string | number | undefined)[])[]): string[] =>
  table(rows.map((row) => row.map((cell) => plain(String(cell ?? "")))));

/** A title with its lines indented under it, or nothing if there are none. */
export const titled = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)];
