/** Whether a row passes. Its cells are in the order of the columns. */
export type Filter = (cells: readonly string[]) => boolean;

/** A pattern that is half typed, or was never meant as one, is looked for as it stands. */
function matcher(pattern: string): (text: string) => boolean {
  try {
    const expression = new RegExp(pattern, "i");
    return (text) => expression.test(text);
  } catch {
    return (text) => text.toLowerCase().includes(pattern.toLowerCase());
  }
}

function hasInOrder(text: string, letters: readonly string[]): boolean {
  let from = 0;
  return letters.every((letter) => {
    from = text.indexOf(letter, from) + 1;
    return from > 0;
  });
}

/** Reads `re`, `!re`, `-f letters` or `COLUMN=re`. */
export function parseFilter(typed: string, columns: readonly string[]): Filter {
  if (typed.startsWith("!")) {
    const passes = parseFilter(typed.slice(1), columns);
    return typed === "!" ? passes : (cells) => !passes(cells);
  }
  if (typed.startsWith("-f ")) {
    const letters = [...typed.slice(3).toLowerCase().replaceAll(" ", "")];
    return (cells) => cells.some((cell) => hasInOrder(cell.toLowerCase(), letters));
  }
  const [, name = "", pattern = ""] = /^([^=]+)=(.*)$/.exec(typed) ?? [];
  const column = columns.indexOf(name.toUpperCase());
  const matches = matcher(column === -1 ? typed : pattern);
  return column === -1 ? (cells) => cells.some(matches) : (cells) => matches(cells[column] ?? "");
}
