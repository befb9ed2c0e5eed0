import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { excerpt } from "@flywheel-factory/gauges";
import { type Environment, exitStatus, runShell } from "@flywheel-factory/workcell";
import type { Context } from "./context.js";

const TIMEOUT_MS = 60_000;

/** How a run ended, and the exit code that it gave. */
export interface News {
  readonly task: string;
  readonly attempt?: string;
  readonly reason: string;
  readonly exit: number;
}

/** Runs a person's command with these variables. Returns what it printed, and a warning if it failed. */
export async function runNotifier({ dir, env }: Context, script: string, variables: Environment): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), "flywheel-"));
  const logPath = join(folder, "notify.log");
  const { exit, timedOut } = await runShell({
    script,
    cwd: dir,
    env: { ...env, ...variables },
    logPath,
    timeoutMs: TIMEOUT_MS,
  });
  const lines = (await excerpt(logPath)).split("\n").filter(Boolean);
  rmSync(folder, { recursive: true });
  const rc = exitStatus(exit);
  if (timedOut) return [...lines, "warning: the notify command was stopped after a minute"];
  return rc === 0 ? lines : [...lines, `warning: the notify command failed with exit code ${rc}`];
}

/** Runs a person's command with the news in `FLYWHEEL_FINISHED`. */
export const notify = (context: Context, script: string, { task, attempt = "-", reason, exit }: News) =>
  runNotifier(context, script, { FLYWHEEL_FINISHED: `${task} ${attempt} reason=${reason} exit=${exit}` });
