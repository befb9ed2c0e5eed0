import { showAge } from "../draw/time.js";
import type { Column } from "./view.js";

/** How long ago each item's time was. It sorts the youngest first. */
export function ageColumn<Item>(name: string, now: Date, timeOf: (item: Item) => string | undefined): Column<Item> {
  const cell = (at?: string) => (at ? showAge(at, now) : "-");
  const order = (at?: string) => (at ? -Date.parse(at) : 0);
  return { name, key: "A", right: true, cell: (item) => cell(timeOf(item)), order: (item) => order(timeOf(item)) };
}
