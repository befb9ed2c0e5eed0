import { exitStatus } from "../processes/exit.js";
import { runShell, type ShellRequest } from "../processes/run-shell.js";

/** A command that was run to prepare for work. It succeeded if `rc` is 0. */
export interface Step {
  readonly command: string;
  readonly rc: number;
  readonly timedOut: boolean;
  readonly durationMs: number;
  readonly logPath: string;
  readonly refusedHosts?: readonly string[];
}

/** Runs a script. One that is cut short has failed, although it may trap the signal and exit 0. */
export async function runStep(request: ShellRequest): Promise<Step> {
  const { exit, timedOut, ...rest } = await runShell(request);
  const cutShort = timedOut || request.signal?.aborted;
  const rc = exitStatus(exit) || (cutShort ? exitStatus({ signal: "SIGTERM" }) : 0);
  return { command: request.script, rc, timedOut, ...rest, logPath: request.logPath };
}
