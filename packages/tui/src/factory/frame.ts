import { type Boxed, box } from "../draw/box.js";
import { clip, filled, gap, type Line, span, widthOf } from "../draw/line.js";
import { paint } from "../draw/paint.js";
import { type Paragraph, unwrapped, wrapped } from "../draw/prose.js";
import { crumbLine, flashLine } from "./footer.js";
import { headerLines } from "./header.js";
import { type Layout, layoutOf } from "./layout.js";
import type { State } from "./state.js";
import { tableLines, withGutter } from "./table-lines.js";
import type { Stage, Table } from "./view.js";

const indented = (line: Line): Line => [gap(), ...line];

/** Each paragraph has a line, and the earlier ones wrap into whatever is left. */
function previewOf(paragraphs: readonly Paragraph[], width: number, height: number): Line[] {
  let spare = height - paragraphs.length;
  const lines = paragraphs.slice(0, height).flatMap((paragraph) => {
    if (spare <= 0) return [clip(unwrapped(paragraph), width)];
    const all = wrapped(paragraph, width);
    const kept = all.slice(0, spare + 1);
    spare -= kept.length - 1;
    return kept.length < all.length ? kept.with(-1, clip([...(kept.at(-1) ?? []), span(" …")], width)) : kept;
  });
  return filled(lines, height).map((line) => [gap(2), ...line]);
}

function centred(texts: readonly string[], width: number, height: number): Line[] {
  const lines = texts.flatMap((text, index) => wrapped({ text, style: index ? undefined : { bold: true } }, width - 4));
  const margin = gap(Math.floor((width - Math.max(...lines.map(widthOf))) / 2));
  return [...filled([], Math.floor((height - lines.length) / 3)), ...lines.map((line) => [margin, ...line])];
}

function tableBody(table: Table, layout: Layout, { page, wide, marks }: State): Pick<Boxed, "lines" | "foot"> {
  const { items, top, room, cursor, previewLines } = layout;
  const width = layout.pane.width - 2;
  if (items.length === 0) {
    const texts = page.filter ? [`Nothing matches /${page.filter}`, "Esc clears the filter."] : table.empty;
    return { lines: centred(texts, width, room) };
  }
  const shown = items.slice(top, top + room);
  const [head = [], ...rows] = tableLines(table, shown, { width: width - 3, wide, sort: page.sort });
  const isMarked = (item: unknown) => table.tasks?.(item).some((task) => marks.includes(task));
  return {
    lines: [
      withGutter(head),
      ...rows.map((row, index) =>
        withGutter(row, { selected: top + index === cursor, marked: isMarked(shown[index]) }),
      ),
    ],
    foot: previewOf(table.preview?.(items[cursor]) ?? [], width - 3, previewLines),
  };
}

function bodyOf(layout: Layout, state: State): Pick<Boxed, "lines" | "foot"> {
  const { content, lines, top, room, cursor, pane } = layout;
  if (content.kind === "table") return tableBody(content, layout, state);
  if (content.kind === "text") return { lines: lines.slice(top, top + room).map(indented) };
  return { lines: content.draw({ width: pane.width - 2, height: room }, cursor) };
}

const countOf = ({ content, length }: Layout, { page }: State) =>
  content.kind === "table" && !page.filter ? (content.total ?? length) : length;

function titleOf(layout: Layout, state: State, stage: Stage): Line {
  const { view, content } = layout;
  const { subject = "all", filter } = state.page;
  const name = view.name.charAt(0).toUpperCase() + view.name.slice(1);
  const bracketed = (open: string, text: string, close: string) => [
    span(open, "accent"),
    span(text, { tone: "key", bold: true }),
    span(close, "accent"),
  ];
  return [
    span(name, { tone: "accent", bold: true }),
    ...bracketed("(", view.scope?.(state, stage) ?? subject, ")"),
    ...(content.kind === "table" ? bracketed("[", String(countOf(layout, state)), "]") : []),
    ...(filter ? [span(` </${filter}>`, "waiting")] : []),
  ];
}

function noteOf(layout: Layout, state: State): Line {
  const { content, top, room, length } = layout;
  if (state.page.follows) return [span("following", "running")];
  if (content.kind === "drawing" || length <= room) return [];
  return [span(`${top + 1}-${Math.min(top + room, length)} of ${countOf(layout, state)}`, "dim")];
}

/** The whole screen, a string for each of its lines. */
export function frameOf(state: State, stage: Stage): string[] {
  const layout = layoutOf(state, stage);
  const { lines, foot } = bodyOf(layout, state);
  const bar = layout.view.bar ? [indented(layout.view.bar(state, layout.pane.width - 3)), []] : [];
  const tone = stage.scene.frozen ? "frozen" : "accent";
  const screen = [
    ...(layout.header ? headerLines(state, layout, stage) : []),
    ...box(
      { title: titleOf(layout, state, stage), lines: [...bar, ...lines], foot, note: noteOf(layout, state), tone },
      layout.pane,
    ),
    flashLine(state, stage),
    ...(layout.crumbs ? [crumbLine(state, stage)] : []),
  ];
  return screen.slice(0, stage.size.height).map((line) => paint(clip(line, stage.size.width), stage.scene.skin));
}
