import { parseFilter } from "./filter.js";
import { rememberLatest } from "./remember.js";
import type { Page } from "./state.js";
import { type Table, textOf } from "./view.js";

const textsOf = rememberLatest<readonly (readonly string[])[]>();
const arranged = rememberLatest<readonly unknown[]>();
let collator: Intl.Collator | undefined;

function compare(a: number | string, b: number | string): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(String(a), String(b));
}

function filtered({ items, columns, unseen }: Table, filter: string): readonly unknown[] {
  if (!filter) return items;
  const names = columns.map(({ name }) => name);
  const passes = parseFilter(filter, names);
  const texts = textsOf(items, names.join(), () =>
    items.map((item) => [...columns.map((column) => textOf(column.cell(item))), ...[unseen?.(item) ?? []].flat()]),
  );
  return items.filter((_, index) => passes(texts[index] ?? []));
}

/** A table's items, filtered and sorted as the page says. */
export function arrange(table: Table, { filter, sort }: Pick<Page, "filter" | "sort">): readonly unknown[] {
  return arranged(table.items, JSON.stringify([filter, sort]), () => {
    const items = filtered(table, filter);
    const column = table.columns.find(({ name }) => name === sort?.column);
    if (!column) return items;
    const direction = sort?.reversed ? -1 : 1;
    return items
      .map((item) => ({ item, by: column.order?.(item) ?? textOf(column.cell(item)) }))
      .sort((a, b) => direction * compare(a.by, b.by))
      .map(({ item }) => item);
  });
}
