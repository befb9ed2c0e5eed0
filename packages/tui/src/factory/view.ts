import type { Track } from "../draw/grid.js";
import { type Line, type Size, span, type Tone } from "../draw/line.js";
import type { Paragraph } from "../draw/prose.js";
import type { Scene } from "./scene.js";
import type { Readings } from "./source.js";
import type { Place, State } from "./state.js";

/** A reading that has ended, well or not. */
export type Loaded<Value> = { readonly value: Value } | { readonly error: readonly Paragraph[] };

/** All that a frame is drawn from, beside the state. */
export interface Stage {
  readonly scene: Scene;
  readonly size: Size;
  readonly readonly: boolean;
  readonly hotkeys: Readonly<Record<string, string>>;
  /** Why the scene is out of date. */
  readonly trouble?: string;
  /** Nothing until the reading has ended. */
  loaded<Name extends keyof Readings>(name: Name, argument: string): Loaded<Readings[Name]> | undefined;
}

export interface Column<Item> extends Track {
  cell(item: Item): string | Line;
  /** What it sorts by, if not by its text. */
  order?(item: Item): number | string;
  /** The key that sorts by it. */
  readonly key?: "N" | "A" | "S" | "C";
  /** It is shown in the wide table, and in any that has room to spare. */
  readonly wide?: boolean;
}

/** Rows are drawn from the items only as they come into sight. */
export interface Table<Item = unknown> {
  readonly kind: "table";
  readonly items: readonly Item[];
  /** How many items there are, if some are yet to be read. */
  readonly total?: number;
  readonly columns: readonly Column<Item>[];
  /** What to say if there is none. */
  readonly empty: readonly string[];
  id(item: Item): string;
  /** What a filter also looks in, though no column shows it. */
  unseen?(item: Item): string | undefined;
  tone?(item: Item): Tone | undefined;
  /** The units that an action on the row is for. */
  tasks?(item: Item): readonly string[];
  /** Where Enter leads. By default to the row's first unit. */
  open?(item: Item): Place | { readonly factory: string } | undefined;
  /** What is shown of the selected row, under the table. */
  preview?(item: Item): readonly Paragraph[];
}

export interface Text {
  readonly kind: "text";
  readonly paragraphs: readonly Paragraph[];
  /** The paragraph that it opens at. */
  readonly focus?: Paragraph;
}

/** Panels or a chart, with the places that the cursor can choose. */
export interface Drawing {
  readonly kind: "drawing";
  readonly choices: readonly Place[];
  draw(size: Size, chosen: number): readonly Line[];
}

export type Content = Table | Text | Drawing;

/** A key, and what it does. */
export type Hint = readonly [key: string, does: string];

/** One kind of page. */
export interface View {
  readonly name: string;
  /** Other names that `:` knows it by. A view with none is reached only from another. */
  readonly aliases?: readonly string[];
  readonly about: string;
  /** What it needs to have read. */
  reads?(state: State): readonly [name: keyof Readings, argument: string] | undefined;
  content(stage: Stage, state: State): Content;
  /** How many of the scene's units it needs to have read, now or for a key that is about to be pressed. */
  rowsWanted?(state: State, size: Size, key?: string): number;
  /** What the title says in brackets. By default the place's subject. */
  scope?(state: State, stage: Stage): string;
  /** A line above the content. */
  bar?(state: State, width: number): Line;
  hints?(state: State): readonly Hint[];
  /** What a key of its own does, or nothing for any other key. */
  press?(state: State, key: string, stage: Stage): State | undefined;
}

export const EVERY_ROW = Number.POSITIVE_INFINITY;

export const table = <Item>(spec: Omit<Table<Item>, "kind">): Table => ({ kind: "table", ...spec });

export const text = (paragraphs: readonly Paragraph[]): Text => ({ kind: "text", paragraphs });

export const notice = (...lines: readonly string[]): Text => text(lines.map((line) => ({ text: line, style: "dim" })));

export const lineOf = (cell: string | Line, tone?: Tone): Line =>
  typeof cell === "string" ? [span(cell, tone)] : cell;

export const textOf = (cell: string | Line): string =>
  typeof cell === "string" ? cell : cell.map((piece) => piece.text).join("");

/** The two parts of a view whose content is one reading. */
export function reading<Name extends keyof Readings>(
  name: Name,
  content: (value: Readings[Name], stage: Stage, state: State) => Content,
  argument: (state: State) => string = ({ page }) => page.subject ?? "",
): Pick<View, "reads" | "content"> {
  return {
    reads: (state) => [name, argument(state)],
    content(stage, state) {
      const loaded = stage.loaded(name, argument(state));
      if (!loaded) return notice("Reading…");
      return "error" in loaded ? text(loaded.error) : content(loaded.value, stage, state);
    },
  };
}
