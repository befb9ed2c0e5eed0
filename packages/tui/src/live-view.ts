import stringWidth from "string-width";
import type { Size } from "./draw/line.js";

/** Text that is drawn again in place, at the foot of a terminal. */
export interface LiveView {
  /** Shows what `frameIn` makes of the room that there is now. */
  draw(frameIn: (size: Size) => string): void;
  /** Prints a line that stays, above the view. */
  print(line: string): void;
  /** Takes the view off the screen, until it is drawn again. */
  clear(): void;
}

/** Opens a live view on a terminal. The cursor stays visible, so that not even kill -9 leaves the terminal changed. */
export function openLiveView(terminal: NodeJS.WriteStream): LiveView {
  let shown: readonly string[] = [];
  const columns = () => terminal.columns || 80;

  /** All from the view's first row down is erased, so a view that shrinks leaves nothing behind. */
  function show(lines: readonly string[], above: readonly string[] = []): void {
    // A terminal that has been made narrower has wrapped what it holds.
    const rows = shown.reduce((sum, line) => sum + Math.max(Math.ceil(stringWidth(line) / columns()), 1), 0);
    const erase = rows > 0 ? `\r\u001b[${rows}A\u001b[J` : "";
    const text = [...above, ...lines].map((line) => `${line}\n`).join("");
    shown = lines;
    if (erase || text) terminal.write(`\u001b[?2026h${erase}${text}\u001b[?2026l`);
  }

  return {
    draw(frameIn) {
      const height = Math.max((terminal.rows || 24) - 2, 1);
      // What has scrolled off the top could not be erased.
      const lines = ["", ...frameIn({ width: columns(), height }).split("\n").slice(0, height)];
      if (lines.join("\n") !== shown.join("\n")) show(lines);
    },
    // The terminal does the wrapping, so that a long command can still be copied whole.
    print: (line) => show(shown, [line]),
    clear: () => show([]),
  };
}
