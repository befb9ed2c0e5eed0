import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Unit } from "@flywheel-factory/ledger";
import { plural } from "@flywheel-factory/text";
import { type Lock, resolveCommit } from "@flywheel-factory/workcell";
import { type ReadyCell, readyCell } from "@flywheel-factory/workcell/internal";
import { FactoryError, refused } from "../../basics/error.js";
import { durationMs } from "../../config/schema.js";
import { workerRecipeFor } from "../../run/cells/recipe.js";
import { keepLeftovers } from "../../run/cells/tidy.js";
import { baselineOf, baseOf, checkoutOf, claimCell, linkCell, requireCheckout } from "../../run/cells/workplace.js";
import { confineSetUp } from "../../run/confinement/confine.js";
import { termsOf } from "../../run/confinement/terms.js";
import type { Context } from "../../run/context.js";
import { findTarget, requireCommit } from "../../run/target.js";
import { type StartingPoint, startingPointOf } from "../land/starting-point.js";
import type { RunOptions } from "./options.js";
import type { AttemptOrders } from "./orders.js";

const COMMAND_NOT_FOUND = 127;

/** Where an attempt runs. */
export interface Place extends StartingPoint {
  readonly dir: string;
  readonly inPlace: boolean;
  readonly slot?: number;
  readonly cell?: ReadyCell;
}

export async function preparePlace(
  context: Context,
  unit: Unit,
  orders: Pick<AttemptOrders, "attempt" | "header">,
  options: RunOptions,
  lease: Lock,
): Promise<Place> {
  if (options.worktree && options.workdir !== undefined)
    throw refused("workdir", "--worktree runs in a cell, and --workdir in your own checkout", "give only one of them");
  const last = checkoutOf(context, unit);
  const dir = options.worktree ? undefined : await requireCheckout(context, unit, options.workdir);
  if (unit.attempt && dir !== last) {
    const fix = `leave out --worktree and --workdir, or start over: flywheel log --task ${unit.id} --kind planned --replan`;
    throw refused("workdir", `the work of ${unit.id} is in ${last ?? "its cell"}, and cannot move`, fix);
  }
  if (options.base !== undefined && (dir !== undefined || unit.attempt)) {
    throw refused("base", "--base says where a new cell starts", "use it with --worktree, on a unit's first run");
  }
  if (dir === undefined) return prepareCell(context, unit, orders, options, lease);
  const missing = orders.header.NeedsState?.find((path) => !existsSync(join(dir, path)));
  if (missing) throw refused("setup", `${unit.id} needs ${missing}, and ${dir} lacks it`, "create it there");
  return { dir, inPlace: true, base: unit.attempt ? baseOf(unit) : await baselineOf(context, unit.id, dir) };
}

/** The commit that a check of the set-up is tried on: the target's tip or, where that is not clear, HEAD. */
export async function trialPoint(context: Context): Promise<string> {
  const target = await findTarget(context).catch(() => undefined);
  const tip = target?.tip ?? (await resolveCommit(context.repo, "HEAD"));
  if (tip) return tip;
  throw refused("base", "the repository has no commit for a cell to start from", 'git commit --allow-empty -m "Start"');
}

/** The commit that a new cell starts from. */
async function firstCommit(context: Context, { base, onto, onWarning }: RunOptions): Promise<string> {
  if (base !== undefined) return requireCommit(context, base);
  const { branch, tip } = await findTarget(context, onto, "--base");
  const { stdout } = await context.repo.tryGit(["rev-list", "--count", `refs/remotes/origin/${branch}..${tip}`, "--"]);
  const ahead = Number(stdout);
  if (ahead > 0)
    onWarning?.(`${branch} is ahead of origin/${branch} by ${plural(ahead, "commit")}, which the unit starts from`);
  return tip;
}

async function prepareCell(
  context: Context,
  unit: Unit,
  orders: Pick<AttemptOrders, "attempt" | "header">,
  options: RunOptions,
  lease: Lock,
): Promise<Place> {
  const { repo, layout, config } = context;
  const { attempt, header } = orders;
  const { signal } = options;
  const { base, stacked_on } = unit.attempt
    ? { base: baseOf(unit), stacked_on: undefined }
    : await startingPointOf(context, unit, await firstCommit(context, options), signal);
  const cell = await claimCell(context, unit.id, (unit.attempt && unit.snapshot) ?? base);
  if (options.worktree && options.link !== false) linkCell(context, unit.id, cell);
  // A set-up that failed or was killed may have left the cell on an older base.
  if (!unit.attempt && !cell.fresh) await context.cells.reset(unit.id, base);
  if (unit.course?.next === "fresh") {
    await keepLeftovers(context, unit, unit.snapshot);
    await context.cells.reset(unit.id, base);
  }

  const { env, sandbox } = confineSetUp(context, termsOf(header));
  const ready = await readyCell({
    repo,
    cell,
    recipe: workerRecipeFor(config, header),
    env: { ...env, FLYWHEEL_TASK: unit.id },
    sandbox,
    logDir: layout.evidence(unit.id, attempt, "cell"),
    timeoutMs: durationMs(config.worktree.setup_timeout),
    signal,
    holds: [lease],
  });
  signal?.throwIfAborted();
  for (const { command, rc, timedOut, durationMs: duration_ms, logPath } of ready.steps) {
    const path = layout.recorded(logPath);
    await context.record([{ task: unit.id, kind: "worktree_setup", attempt, command, rc, duration_ms, path }]);
    // Once a worker has run, a broken set-up may be the very thing that it must put right. A missing tool is not.
    if (rc === 0 || (unit.attempt && rc !== COMMAND_NOT_FOUND)) continue;
    const problem = `\`${command}\` ${timedOut ? "timed out" : `failed with exit code ${rc}`} in the cell, so no agent was started`;
    throw new FactoryError("environment", problem, `read ${path}`);
  }
  return { dir: cell.path, base, stacked_on, inPlace: false, slot: cell.slot, cell: ready };
}
