import { Writable } from "node:stream";

/** The other screen, no cursor, no wrapping at the margin, and pasted text marked as such. */
const ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[?2004h";
const LEAVE = "\u001b[0m\u001b[?2004l\u001b[?7h\u001b[?25h\u001b[?1049l";

/**
 * Takes a terminal's whole screen, and gives the stream that Ink writes its frames to. Only the lines that changed are
 * passed on. Left to itself, Ink clears the terminal and its scrollback for each frame that is as tall as the screen.
 */
export function openScreen(terminal: NodeJS.WriteStream) {
  let shown: readonly string[] = [];
  let isOpen = true;
  const frames = new Writable({
    decodeStrings: false,
    write(frame: string, _encoding, done) {
      const lines = frame.split("\n").slice(0, terminal.rows || undefined);
      const rows = Array.from({ length: Math.max(lines.length, shown.length) }, (_, row) => row);
      const changes = rows.map((row) =>
        lines[row] === shown[row] ? "" : `\u001b[${row + 1};1H\u001b[2K${lines[row] ?? ""}`,
      );
      if (isOpen && frame) {
        shown = lines;
        terminal.write(`\u001b[?2026h${changes.join("")}\u001b[?2026l`);
      }
      done();
    },
  });
  terminal.write(ENTER);
  return {
    frames: Object.defineProperty(frames, "columns", { get: () => terminal.columns || 80 }),
    /** A resize leaves no telling what the screen holds. */
    forget() {
      shown = [];
    },
    close() {
      if (isOpen) terminal.write(LEAVE);
      isOpen = false;
    },
  };
}
