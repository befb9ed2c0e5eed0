import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { WorkcellError } from "../error.js";
import { type Exit, toExit } from "./exit.js";

/** A process that has started. */
export type Started = ChildProcess & { readonly pid: number };

/** Starts a script in a session of its own. `command` is what to name if that fails. */
export function startShell(command: string, scriptAndArgs: readonly string[], options: SpawnOptions): Started {
  const refusal = (cause: string, fix: string) => new WorkcellError("cell", `cannot start ${command}: ${cause}`, fix);
  let child: ChildProcess;
  try {
    child = spawn("/bin/sh", ["-c", ...scriptAndArgs], { ...options, cwd: "/", detached: true });
  } catch (error) {
    throw refusal((error as Error).message, "shorten its arguments and environment, and keep NUL bytes out of them");
  }
  // Node reports a failed spawn twice: at once, with a missing pid, and later with this event.
  child.on("error", () => {});
  if (child.pid === undefined) throw refusal("the system has no process or descriptor left", "run fewer units at once");
  return child as Started;
}

export const exitOf = (child: ChildProcess): Promise<Exit> =>
  new Promise((settle) => child.once("exit", (code, signal) => settle(toExit(code, signal))));
