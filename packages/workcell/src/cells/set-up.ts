import { lstatSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { WorkcellError } from "../error.js";
import type { Repository } from "../git/repository.js";
import type { ShellRequest } from "../processes/run-shell.js";
import { carry, linkedModules, type State } from "./carry.js";
import type { Cell } from "./cells.js";
import { findLockfile, installDependencies } from "./dependencies.js";
import { obstacleTo } from "./obstacle.js";
import { runStep, type Step } from "./run-step.js";
import { noteExtras, slotOfCell } from "./slots.js";

/** What a cell needs beyond its commit and the install at its root. */
export interface Recipe {
  readonly state?: readonly State[];
  /** A shell command, run last. */
  readonly script?: string;
}

/** A cell to set up. `timeoutMs` is for each command. */
export interface SetUpRequest extends Omit<ShellRequest, "script" | "cwd" | "logPath"> {
  readonly repo: Repository;
  readonly cell: Cell;
  readonly recipe?: Recipe;
  readonly logDir: string;
}

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

/** Whether `setUpCell` could change anything in the cell. */
export const hasSetUp = ({ path }: Cell, { state = [], script }: Recipe = {}): boolean =>
  Boolean(state.length > 0 || script || findLockfile(path) || isLink(join(path, "node_modules")));

/**
 * Makes a checkout ready for work: carries state in, installs dependencies, runs the script. State comes first, since
 * an install may need an `.npmrc`. It returns the commands that ran, up to the first that failed, and throws if
 * something that the recipe names is missing.
 */
export async function setUpCell({ repo, cell, recipe = {}, logDir, ...request }: SetUpRequest): Promise<Step[]> {
  const { state = [], script } = recipe;
  const slot = slotOfCell(cell);
  const own = { FLYWHEEL_WORKTREE: cell.path, FLYWHEEL_ROOT: repo.root, FLYWHEEL_SLOT: String(cell.slot) };
  // An install in a subfolder may write anywhere in the cell.
  const sandbox = request.sandbox && { ...request.sandbox, writable: [...request.sandbox.writable, cell.path] };
  const shell = { ...request, sandbox, env: { ...request.env, ...own } };
  await carry(
    repo,
    slot,
    state.filter(({ way }) => way !== "install"),
  );

  const asked = state.filter(({ way }) => way === "install").map(({ path }) => path);
  for (const path of asked) requireLockfile(cell.path, path);
  if (asked.length > 0) await noteExtras(slot, { installed: asked });
  const modules = [...new Set(["node_modules", ...asked])];
  const steps: Step[] = [];
  for (const [index, path] of modules.entries()) {
    // An install through a link that a worker left would write to wherever it leads.
    if (isLink(join(cell.path, path))) rmSync(join(cell.path, path));
    const logPath = join(logDir, index === 0 ? "install.log" : `install-${index + 1}.log`);
    const install = await installDependencies({ ...shell, dir: join(cell.path, dirname(path)), logPath });
    if (install) steps.push(install);
    if (install?.rc) return steps;
  }

  if (script) steps.push(await runStep({ ...shell, script, cwd: cell.path, logPath: join(logDir, "setup.log") }));
  const linked = modules.find((path) => isLink(join(cell.path, path)));
  if (linked) throw linkedModules(linked);
  return steps;
}

function requireLockfile(cell: string, path: string): void {
  if (!obstacleTo(cell, path) && findLockfile(join(cell, dirname(path)))) return;
  const fix = "commit the lockfile of npm, pnpm, yarn or bun there";
  throw new WorkcellError("setup", `cannot install ${path}: there is no lockfile beside it`, fix);
}
