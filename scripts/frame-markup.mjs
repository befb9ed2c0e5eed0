// A frame of the factory view, with its ANSI colours, as HTML or SVG.
import Anser from "anser";
import stringWidth from "string-width";
import { shapeOf } from "./frame-shapes.mjs";

/** A dark terminal's colours, by their ANSI names. */
export const THEME = {
  background: "#14171f",
  text: "#d5dae5",
  red: "#f2737f",
  green: "#8fd18a",
  yellow: "#e8c46e",
  blue: "#6ea8f5",
  magenta: "#d08ae8",
  cyan: "#62cfdc",
};

const DIM = 0.55;
const CELL = { width: 9, height: 19 };
const FONT = `ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace`;

const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Each line of a frame as runs of one style: `{ text, column, width, colour, bold, dim, inverse }`. */
export function runsOf(frame) {
  return frame.split("\n").map((line) => {
    let column = 0;
    return Anser.ansiToJson(line, { use_classes: true, remove_empty: true }).map((piece) => {
      const { content: text, decorations, isInverted: inverse = false } = piece;
      const name = (inverse ? piece.bg : piece.fg)?.replace(/^ansi-(bright-)?/, "");
      const width = stringWidth(text);
      column += width;
      const [bold, dim] = ["bold", "dim"].map((each) => decorations.includes(each));
      return { text, column: column - width, width, colour: name in THEME ? name : "text", bold, dim, inverse };
    });
  });
}

/** The inside of a `<pre>`. */
export function frameHtml(frame, theme = THEME) {
  const html = ({ text, colour, bold, dim, inverse }) => {
    const paint = inverse ? `background:${theme[colour]};color:${theme.background}` : `color:${theme[colour]}`;
    const style = [paint, bold && "font-weight:bold", dim && `opacity:${DIM}`].filter(Boolean).join(";");
    return `<span style="${style}">${escaped(text)}</span>`;
  };
  return runsOf(frame)
    .map((runs) => runs.map(html).join(""))
    .join("\n");
}

/** Every word is pinned to its cells, and borders are drawn, so that the picture is the same in any font. */
function runSvg({ text, column, width, colour, bold, dim, inverse }, row, theme) {
  const y = row * CELL.height;
  const ink = inverse ? theme.background : theme[colour];
  let x = column * CELL.width;
  const pieces = (text.match(/([\u2500-\u2588])\1*| +|[^ \u2500-\u2588]+/gu) ?? []).map((piece) => {
    const area = { x, y, width: stringWidth(piece) * CELL.width, height: CELL.height };
    x += area.width;
    if (!piece.trim()) return "";
    const word = `<text x="${area.x}" y="${y + 14}" textLength="${area.width}">${escaped(piece)}</text>`;
    return shapeOf(piece, area, ink) ?? word;
  });
  const box = `x="${column * CELL.width}" y="${y}" width="${width * CELL.width}" height="${CELL.height}"`;
  const behind = inverse ? `<rect ${box} fill="${theme[colour]}" shape-rendering="crispEdges"/>` : "";
  const style = `fill="${ink}"${bold ? ' font-weight="bold"' : ""}${dim ? ` opacity="${DIM}"` : ""}`;
  return behind + (text.trim() ? `<g ${style}>${pieces.join("")}</g>` : "");
}

/** Frames as one picture, each in a window of its own, one under the other. */
export function framesSvg(frames, { title = "The factory view", theme = THEME } = {}) {
  const [margin, between] = [14, 12];
  const screens = frames.map(runsOf);
  const columns = Math.max(...screens.flat(2).map(({ column, width }) => column + width));
  const width = columns * CELL.width + 2 * margin;
  let top = 0;
  const windows = screens.map((rows) => {
    const [y, height] = [top, rows.length * CELL.height + 2 * margin];
    top += height + between;
    return [
      `<rect y="${y}" width="${width}" height="${height}" rx="10" fill="${theme.background}"/>`,
      `<g transform="translate(${margin} ${y + margin})">`,
      ...rows.map((runs, row) => runs.map((run) => runSvg(run, row, theme)).join("")).filter(Boolean),
      "</g>",
    ];
  });
  const size = `width="${width}" height="${top - between}" viewBox="0 0 ${width} ${top - between}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img" font-family="${FONT}" font-size="15">`,
    `<title>${escaped(title)}</title>`,
    ...windows.flat(),
    "</svg>\n",
  ].join("\n");
}
