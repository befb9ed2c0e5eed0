import type { Line, Size } from "../draw/line.js";
import { type Paragraph, unwrapped, wrapped } from "../draw/prose.js";
import { arrange } from "./arrange.js";
import { parseFilter } from "./filter.js";
import { rememberLatest } from "./remember.js";
import type { State } from "./state.js";
import type { Content, Stage, Text, View } from "./view.js";
import { viewOf } from "./views/index.js";

export const HEADER_LINES = 5;
const SHORTEST_WITH_HEADER = 16;

/** Where everything of a page goes. The keys and the frame both go by it. */
export interface Layout {
  readonly view: View;
  readonly content: Content;
  readonly header: boolean;
  readonly crumbs: boolean;
  /** The box, with its border. */
  readonly pane: Size;
  /** How many lines of the box show the selected row in full. */
  readonly previewLines: number;
  /** A table's items, as they are filtered and sorted. */
  readonly items: readonly unknown[];
  /** A text's lines, as they are filtered and wrapped. */
  readonly lines: readonly Line[];
  /** How many rows there are, how many fit, and the first in sight. */
  readonly length: number;
  readonly room: number;
  readonly top: number;
  readonly cursor: number;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(Math.min(value, most), least);

/** A text's lines, and the one at which its focus begins. */
interface Flow {
  readonly lines: readonly Line[];
  readonly focusAt: number;
}

const flowed = rememberLatest<Flow>();

function flowOf({ paragraphs, focus }: Text, { page, wraps }: State, width: number): Flow {
  const isWrapped = wraps || page.tab !== "log";
  return flowed(paragraphs, JSON.stringify([width, isWrapped, page.filter]), () => {
    const passes = parseFilter(page.filter, []);
    const kept = paragraphs.filter(
      ({ lead = [], text }) => !page.filter || passes([...lead.map((piece) => piece.text), text]),
    );
    const blocks = kept.map((each) => (isWrapped ? wrapped(each, width) : [unwrapped(each)]));
    const before = focus ? Math.max(kept.indexOf(focus), 0) : 0;
    return { lines: blocks.flat(), focusAt: blocks.slice(0, before).flat().length };
  });
}

/** The selected row gets the lines that it needs, from those that the table leaves empty or else up to a third. */
function previewHeight(preview: readonly Paragraph[], rows: number, width: number, inside: number): number {
  const needed = preview.flatMap((each) => wrapped(each, width)).length;
  const most = Math.max(inside - 2 - rows, Math.floor(inside / 3));
  return clamp(needed, clamp(Math.floor(inside / 7), 2, 6), most);
}

export function layoutOf(state: State, stage: Stage): Layout {
  const { page, fullscreen } = state;
  const { width, height } = stage.size;
  const view = viewOf(page);
  const content = view.content(stage, state);
  const header = state.header && !fullscreen && height >= SHORTEST_WITH_HEADER;
  const crumbs = state.crumbs && !fullscreen;
  const pane = { width, height: Math.max(height - (header ? HEADER_LINES : 0) - (crumbs ? 2 : 1), 3) };
  const inside = pane.height - 2 - (view.bar ? 2 : 0);
  const common = { view, content, header, crumbs, pane, previewLines: 0, items: [], lines: [] };

  if (content.kind === "drawing") {
    const { length } = content.choices;
    return { ...common, length, room: inside, top: 0, cursor: clamp(page.cursor, 0, length - 1) };
  }
  if (content.kind === "text") {
    const { lines, focusAt } = flowOf(content, state, width - 4);
    const room = Math.max(inside, 1);
    const wanted = page.isScrolled ? page.top : focusAt - Math.floor(room / 3);
    const top = clamp(page.follows ? lines.length : wanted, 0, lines.length - room);
    return { ...common, lines, length: lines.length, room, top, cursor: top };
  }

  const items = arrange(content, page);
  const isSelected = (item: unknown) => item !== undefined && content.id(item) === page.selected;
  const moved = page.selected === undefined || isSelected(items[page.cursor]) ? -1 : items.findIndex(isSelected);
  const cursor = clamp(moved === -1 ? page.cursor : moved, 0, items.length - 1);
  const preview = items.length > 0 && inside >= 10 ? content.preview?.(items[cursor]) : undefined;
  const previewLines = preview ? previewHeight(preview, items.length, width - 5, inside) : 0;
  const room = Math.max(inside - 1 - (previewLines && previewLines + 1), 1);
  const top = clamp(clamp(page.top, cursor - room + 1, cursor), 0, items.length - room);
  return { ...common, previewLines, items, length: items.length, room, top, cursor };
}

/** The units that the cursor is on: the row's, or the one whose page this is. */
export function tasksAt({ content, items, cursor }: Layout, { page }: State): readonly string[] {
  if (page.view === "unit") return page.subject ? [page.subject] : [];
  if (page.view === "detail" || page.view === "found") return page.tasks ?? [];
  const item = items[cursor];
  return (content.kind === "table" && item !== undefined && content.tasks?.(item).filter(Boolean)) || [];
}
