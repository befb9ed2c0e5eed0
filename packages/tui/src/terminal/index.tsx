import { once } from "node:events";
import { render } from "ink";
import { onExit } from "signal-exit";
import type { Session } from "../factory/session.js";
import { App } from "./app.js";
import { openScreen } from "./screen.js";

/** Shows a session on this process's terminal until it is closed. However the process ends, the terminal is put back. */
export async function present(session: Session): Promise<void> {
  const { stdout } = process;
  const screen = openScreen(stdout);
  onExit(screen.close);
  // An uncaught error is printed before `exit`, and would be lost with the other screen.
  process.once("uncaughtExceptionMonitor", screen.close);
  // With `debug`, Ink writes each frame whole and moves no cursor, which is what the screen takes.
  const app = render(<App session={session} />, {
    stdout: screen.frames as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  const resize = () => {
    screen.forget();
    session.resize({ width: stdout.columns, height: stdout.rows });
    screen.frames.emit("resize");
  };
  stdout.on("resize", resize);
  try {
    if (!session.closed.aborted) await Promise.race([once(session.closed, "abort"), app.waitUntilExit()]);
  } finally {
    stdout.off("resize", resize);
    session.close();
    screen.close();
    app.unmount();
  }
}
