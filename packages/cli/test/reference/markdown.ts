/** Plain text, such as a line of the help, as Markdown that shows the same. What looks like code is set as code. */
export const prose = (text) =>
  text
    .split(/((?<![\w-])--[a-z][\w-]*)/)
    .map((part, at) => (at % 2 ? `\`${part}\`` : part.replace(/[\\`*_<[]/g, "\\$&")))
    .join("");

export const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
