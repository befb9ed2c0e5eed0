import { createLogUpdate } from "log-update";
import type { Size } from "./draw/line.js";

/** Text that is drawn again in place, at the foot of a terminal. */
export interface LiveView {
  /** Shows what `frameIn` makes of the room that there is now. */
  draw(frameIn: (size: Size) => string): void;
  /** Prints a line that stays, above the view. */
  print(line: string): void;
  close(): void;
}

/** Opens a live view on a terminal. */
export function openLiveView(terminal: NodeJS.WriteStream): LiveView {
  // The cursor stays visible, so that not even kill -9 leaves the terminal changed.
  const update = createLogUpdate(terminal, { showCursor: true });
  let frame = "";
  return {
    draw(frameIn) {
      frame = `\n${frameIn({ width: terminal.columns || 80, height: (terminal.rows || 24) - 2 })}`;
      update(frame);
    },
    print(line) {
      update.clear();
      // The terminal does the wrapping, so that a long command can still be copied whole.
      terminal.write(`${line}\n`);
      if (frame) update(frame);
    },
    close: () => update.clear(),
  };
}
