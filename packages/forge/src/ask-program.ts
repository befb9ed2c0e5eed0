import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import type { Caller } from "./contract.js";

const TIMEOUT_MS = 60_000;

/** What one of the user's programs prints. It is empty if the program is missing or fails. */
export function askProgram(program: string, args: readonly string[], { env, signal }: Caller): Promise<string> {
  // Outside the repository, so that no setting in that has a say.
  const options = { cwd: tmpdir(), env, signal, timeout: TIMEOUT_MS };
  return new Promise((resolve) =>
    execFile(program, args, options, (error, stdout) => resolve(error ? "" : stdout.trim())),
  );
}
