import { stripVTControlCharacters } from "node:util";

type Cell = string | number | undefined;

const LONGEST_CELL = 500;

/** Text that Markdown will only show: one line, with no markup, HTML, link or end of a table's cell. */
function inert(cell: Cell = ""): string {
  const line = stripVTControlCharacters(String(cell))
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
  const clipped = line.length > LONGEST_CELL ? `${line.slice(0, LONGEST_CELL)}…` : line;
  return clipped.replace(/[\\`*_~[\]<>&|$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}

const row = (cells: readonly Cell[]) => `| ${cells.map((cell) => inert(cell)).join(" | ")} |`;

/** A heading and its table, or nothing if there are no rows. */
export function section(title: string, columns: readonly string[], rows: readonly (readonly Cell[])[]): string[] {
  return rows.length === 0
    ? []
    : ["", `### ${title}`, "", row(columns), row(columns.map(() => "---")), ...rows.map(row)];
}
