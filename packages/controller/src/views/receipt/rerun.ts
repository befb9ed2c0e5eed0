import { existsSync, mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { isHiddenGate } from "@flywheel-factory/brief/internal";
import { measure, type Reading } from "@flywheel-factory/gauges";
import { gateName } from "@flywheel-factory/ledger";
import { cellEnvironment, isAncestor, openCells, type Repository, resolveCommit } from "@flywheel-factory/workcell";
import * as z from "zod";
import { FactoryError } from "../../basics/error.js";
import { stateHome } from "../../basics/layout.js";
import { readRawConfig } from "../../config/load.js";
import { configSchema, durationMs } from "../../config/schema.js";
import type { RecordContext } from "../../record/context.js";
import { recipeFor } from "../../run/cells/recipe.js";
import { confine } from "../../run/confinement/confine.js";
import { sandboxMode, sandboxWarning } from "../../run/confinement/sandbox.js";
import { termsOf } from "../../run/confinement/terms.js";
import { gatesOf, numbered } from "../../run/gates/readings.js";
import { missingEnv } from "../../run/requirements.js";
import type { Account } from "./account.js";
import { findingsFor, type ReceiptItem } from "./finding.js";

/** What a rerun is about to run. */
export interface RerunPlan {
  readonly commit: string;
  /** In order. `setup` is from this clone's config, and the others are from the ledger. */
  readonly commands: readonly { readonly id: string; readonly command: string }[];
  readonly warning?: string;
}

export interface RerunOptions {
  /** Told before anything runs. */
  readonly onRerun?: (plan: RerunPlan) => void;
  readonly signal?: AbortSignal;
}

const { gates, worktree, sandbox } = configSchema.shape;
const settingsSchema = z.object({ gates, worktree, sandbox });

/** How this clone runs gates. It need have no config, and none of the workers or plugins that one names. */
function settingsAt(path: string) {
  const parsed = settingsSchema.safeParse(existsSync(path) ? readRawConfig(path) : {});
  if (parsed.success) return parsed.data;
  throw new FactoryError("config", `${path}: ${z.prettifyError(parsed.error)}`, "flywheel config validate");
}

/** The tip that the landing was measured against or, where history has replaced that, the commit's parent. */
async function baseOf(repo: Repository, { from, summary: { commit } }: Account): Promise<string | undefined> {
  const isKept = from && (await resolveCommit(repo, from)) && (await isAncestor(repo, from, commit));
  return isKept ? from : resolveCommit(repo, `${commit}^`);
}

function itemOf(task: string, { id, command, result, cause, rc, timedOut, note, fix, logPath }: Reading): ReceiptItem {
  const { holds, fails, unknown } = findingsFor(task);
  if (result === "pass") {
    const how = cause === "base" ? "fails as its base does" : cause === "flaky" ? "passes at a later try" : "passes";
    return holds("rerun", `${gateName(id)} ${how}: ${command}`);
  }
  // A set-up that fails in another clone says more of that machine than of the commit.
  if (result === "inconclusive" || id === "install")
    return unknown(
      "rerun",
      `${gateName(id)} could not be measured (${note ?? `rc=${rc}`}; see ${logPath}): ${command}`,
      fix,
    );
  return fails(
    "rerun",
    `${gateName(id)} ${timedOut ? "timed out" : `fails with rc=${rc}`} (see ${logPath}): ${command}`,
  );
}

/** Runs the recorded gates on the recorded tree, in a cell that is made for this and removed. The logs are kept. */
export async function rerun(context: RecordContext, account: Account, options: RerunOptions): Promise<ReceiptItem[]> {
  const { repo, layout } = context;
  const { task, summary, prepare } = account;
  const { header } = account.brief;
  const { NeedsEnv = [] } = header;
  const { unknown } = findingsFor(task);
  const env = cellEnvironment(context.env);
  const unset = missingEnv({ env }, header);
  if (unset.length > 0) return [unknown("rerun", `the gates need ${unset.join(", ")}`, "set that, and try again")];

  const config = settingsAt(layout.config);
  const commit = summary.head ?? summary.commit;
  const base = await baseOf(repo, account);
  // The integration gates come first, as at a landing. With no base, nothing can excuse a gate.
  const own = gatesOf(header).map((gate) => (base ? gate : { ...gate, vsBase: undefined }));
  const hidden = own.filter(({ command }) => isHiddenGate(command));
  const unrun = hidden.map(({ id }) =>
    unknown("rerun", `${gateName(id)} is hidden, so the record does not have its command`),
  );
  const all = [...numbered(account.integration, "i"), ...own.filter((gate) => !hidden.includes(gate))];
  if (all.length === 0) return [unknown("rerun", "the record has no gate to run"), ...unrun];

  const home = join(stateHome(env), "receipts");
  mkdirSync(home, { recursive: true });
  const folder = mkdtempSync(join(home, `${commit.slice(0, 12)}-`));
  const machine = { repo, layout, config, env, cellsHome: join(folder, "cells") };
  const confined = confine(machine, termsOf(header, config.gates.env_allow));
  const steps = Object.entries({ setup: config.worktree.setup, prepare });
  options.onRerun?.({
    commit,
    commands: [...steps.flatMap(([id, command]) => (command ? { id, command } : [])), ...all],
    warning: sandboxMode(machine) === "off" ? "this clone's config turns the sandbox off" : sandboxWarning(machine),
  });
  const cells = openCells(repo, machine.cellsHome);
  try {
    const readings = await measure({
      ...confined,
      env: { ...confined.env, FLYWHEEL_TASK: task },
      envAllow: config.gates.env_allow && [...config.gates.env_allow, ...NeedsEnv],
      repo,
      cells,
      commit,
      base: base ?? commit,
      gates: all,
      prepare,
      recipe: recipeFor(config, header),
      reruns: config.gates.reruns,
      logDir: join(folder, "logs"),
      timeoutMs: durationMs(config.gates.timeout),
      installTimeoutMs: durationMs(config.worktree.setup_timeout),
      signal: options.signal,
    });
    options.signal?.throwIfAborted();
    return [...readings.map((reading) => itemOf(task, reading)), ...unrun];
  } finally {
    await cells.drain();
  }
}
