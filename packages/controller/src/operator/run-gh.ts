import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Context } from "../run/context.js";

const TIMEOUT_MS = 60_000;

/** The JSON that the user's `gh` prints. */
export async function runGh({ layout, env }: Context, args: readonly string[], signal?: AbortSignal, input = "") {
  // Either setting would have gh colour its JSON.
  const plain = { ...env, GH_FORCE_TTY: undefined, CLICOLOR_FORCE: undefined, GH_PROMPT_DISABLED: "1" };
  const running = promisify(execFile)("gh", args, { cwd: layout.root, env: plain, timeout: TIMEOUT_MS, signal });
  // If gh ends without reading, its exit says why.
  running.child.stdin?.on("error", () => undefined).end(input);
  return JSON.parse((await running).stdout) as unknown;
}
