import { mkdtempSync, readFileSync, realpathSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Unit } from "@flywheel-factory/ledger";
import { orNothing } from "@flywheel-factory/text";
import { type Step, WorkcellError } from "@flywheel-factory/workcell";
import { readyCell, runStep, slotOfCell, withOwnGit } from "@flywheel-factory/workcell/internal";
import { durationMs } from "../../config/schema.js";
import { confine } from "../confinement/confine.js";
import { termsOf } from "../confinement/terms.js";
import type { Context } from "../context.js";
import { keepLogsPrivate } from "../private-logs.js";
import { recipeFor } from "./recipe.js";

/** A clean checkout with its dependencies, in which the project's own tools can run. */
export interface Tools {
  readonly dir: string;
  /** A folder that scripts can write to, as their `TMPDIR`. */
  readonly scratch: string;
  /** Runs a script at the checkout's root, confined as a gate is. `name` is that of its log. */
  run(name: string, script: string): Promise<Step>;
}

interface Order {
  /** Whose brief sets the terms. */
  readonly unit?: Unit;
  readonly commit: string;
  /** What will be run, so that each subfolder that it names is installed too. */
  readonly commands: readonly string[];
  readonly logDir: string;
  readonly signal?: AbortSignal;
}

/** Lends a gauge cell for work that is no reading. Undefined if the cell cannot be set up. */
export function withTools<T>(context: Context, order: Order, use: (tools: Tools) => Promise<T>) {
  const { repo, cells, config, layout } = context;
  const { unit, commit, commands, logDir, signal } = order;
  keepLogsPrivate(layout);
  const { env, installEnv, sandbox } = confine(context, termsOf(unit?.header, config.gates.env_allow));
  const recipe = recipeFor(config, unit?.header, commands);

  return cells.withGaugeCell(commit, async ({ path: dir, slot, lock }): Promise<T | undefined> => {
    const cell = { path: dir, slot };
    const limits = { timeoutMs: durationMs(config.worktree.setup_timeout), signal, holds: [lock] };
    const setUp = { repo, cell, recipe, env: { ...env, ...installEnv }, sandbox, logDir, ...limits };
    const ready = await readyCell(setUp).catch((error) => {
      if (!(error instanceof WorkcellError) || error.code !== "setup") throw error;
    });
    signal?.throwIfAborted();
    if (!ready || ready.steps.at(-1)?.rc) return undefined;

    const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "fw-")));
    const run: Tools["run"] = async (name, script) => {
      const opened = sandbox && { ...sandbox, writable: [...sandbox.writable, scratch] };
      const view = ready.view({ env: { ...env, TMPDIR: scratch }, sandbox: opened });
      const step = await runStep({ ...view, ...limits, script, cwd: dir, logPath: join(logDir, `${name}.log`) });
      signal?.throwIfAborted();
      return step;
    };
    try {
      return await withOwnGit(repo, slotOfCell(cell), () => use({ dir, scratch, run }));
    } finally {
      await rm(scratch, { recursive: true, force: true }).catch(() => undefined);
    }
  });
}

/** The bytes of a file that confined code could have replaced. Undefined unless it is a plain one, with no link on the way. */
export const readPlainFile = (path: string): Buffer | undefined =>
  orNothing(() => (realpathSync.native(path) === path && statSync(path).isFile() ? readFileSync(path) : undefined));
