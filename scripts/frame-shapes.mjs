// Borders and bars as SVG shapes. As text they would leave gaps between the lines.

/** The sides of its cell that each character reaches: up, down, left, right. */
const THIN = { "─": "lr", "│": "ud", "├": "udr", "┤": "udl", "└": "ur" };
const ROUND = { "╭": "dr", "╮": "dl", "╰": "ur", "╯": "ul" };
const HEAVY = {
  ...{ "━": "lr", "┃": "ud", "┏": "dr", "┗": "ur", "┛": "ul", "┣": "udr" },
  ...{ "┫": "udl", "┳": "dlr", "┻": "ulr", "╸": "l", "╹": "u", "╻": "d" },
};
const BARS = "▁▂▃▄▅▆▇█";

function strokes(character, { x, y, width, height }) {
  const [cx, cy] = [x + width / 2, y + height / 2];
  const ends = { u: `${cx} ${y}`, d: `${cx} ${y + height}`, l: `${x} ${cy}`, r: `${x + width} ${cy}` };
  const [first, ...others] = [...(THIN[character] ?? ROUND[character] ?? HEAVY[character])].map((side) => ends[side]);
  if (character in ROUND) return `M${first}Q${cx} ${cy} ${others[0]}`;
  return (others.length > 0 ? others : [`${cx} ${cy}`]).map((end) => `M${first}L${cx} ${cy}L${end}`).join("");
}

/** The shape of a row of one such character, or nothing for any other text. */
export function shapeOf(text, area, ink) {
  const [character] = text;
  const { x, y, width, height } = area;
  if (BARS.includes(character)) {
    const tall = (height * (BARS.indexOf(character) + 1)) / 8;
    return `<rect x="${x}" y="${y + height - tall}" width="${width}" height="${tall}" shape-rendering="crispEdges"/>`;
  }
  if (![THIN, ROUND, HEAVY].some((kind) => character in kind)) return undefined;
  const count = character === "─" ? 1 : text.length;
  const cells = Array.from({ length: count }, (_, n) => ({
    ...area,
    x: x + (n * width) / count,
    width: width / count,
  }));
  const path = cells.map((cell) => strokes(character, cell)).join("");
  return `<path d="${path}" fill="none" stroke="${ink}"${character in HEAVY ? ' stroke-width="3"' : ""}/>`;
}
