import { runGates } from "@flywheel-factory/gauges/internal";
import type { Header } from "@flywheel-factory/ledger";
import type { Lock } from "@flywheel-factory/workcell";
import { refused } from "../basics/error.js";
import { durationMs } from "../config/schema.js";
import type { Context } from "./context.js";

/** The variables in the header's `needs-env` that have no value. */
export const missingEnv = ({ env }: Pick<Context, "env">, { NeedsEnv = [] }: Header): string[] =>
  NeedsEnv.filter((name) => !Object.hasOwn(env, name) || !env[name]);

/** Refuses unless every variable in the header's `needs-env` has a value. */
export function requireEnv(context: Pick<Context, "env">, header: Header): void {
  const missing = missingEnv(context, header);
  if (missing.length === 0) return;
  const problem = `the brief needs ${missing.join(", ")}, which ${missing.length > 1 ? "are" : "is"} empty or not set`;
  throw refused("needs-env", problem, `export ${missing.map((name) => `${name}=…`).join(" ")}, and try again`);
}

interface NextAttempt {
  readonly task: string;
  readonly attempt: string;
  readonly lease: Lock;
  readonly signal?: AbortSignal;
}

/** Refuses unless each of the header's `preflight` commands exits 0 in the main checkout. */
export async function requirePreflight(context: Context, { Preflight = [] }: Header, next: NextAttempt) {
  const { layout, config } = context;
  const { task, attempt, lease, signal } = next;
  for (const [index, command] of Preflight.entries()) {
    const run = {
      gates: [{ id: String(index + 1), command }],
      env: { ...context.env, FLYWHEEL_TASK: task },
      logDir: layout.evidence(task, attempt, "preflight"),
      timeoutMs: durationMs(config.worktree.setup_timeout),
      signal,
    };
    const [reading] = await runGates(layout.root, run, [lease]);
    if (!reading || reading.result === "pass") continue;
    const how = reading.timedOut ? "timed out" : `failed with exit code ${reading.rc}`;
    throw refused(
      "preflight",
      `preflight \`${command}\` ${how}, so no agent was started`,
      `read ${layout.recorded(reading.logPath)}`,
    );
  }
}
