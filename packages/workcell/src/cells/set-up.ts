import { existsSync, lstatSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import { WorkcellError } from "../error.js";
import type { Repository } from "../git/repository.js";
import type { Environment } from "../processes/process-tree.js";
import type { ShellRequest } from "../processes/run-shell.js";
import { isWithin, realPath } from "../sandbox/sandbox.js";
import { borrowable, dependencyPaths } from "./borrow.js";
import { carry, linkedModules, type State } from "./carry.js";
import type { Cell } from "./cells.js";
import { boundTo } from "./checkout.js";
import { findCopies, refuseCopies } from "./copies.js";
import { install, lockfilesIn, owedInstalls, type PlannedInstall, planInstalls } from "./dependencies.js";
import { isTrackedInMain, trackedInMain } from "./main-checkout.js";
import { obstacleTo } from "./obstacle.js";
import { withOwnGit } from "./own-git.js";
import { isOnPath } from "./project-at.js";
import { projectFolders } from "./project-folders.js";
import { runStep, type Step } from "./run-step.js";
import { readExtras, type Slot, slotOfCell } from "./slots.js";
import { type Confinement, canCover, type Furnishing, viewOf } from "./view.js";
import { linksToMain, refuseWaysOut } from "./ways-out.js";

/** What a cell needs beyond its commit and the install at its root. */
export interface Recipe {
  readonly state?: readonly State[];
  /** A shell command, run last. */
  readonly script?: string;
  /** The commands that will run in the cell. A subfolder that one of them names gets its install too. */
  readonly commands?: readonly string[];
}

/** A cell to set up. `timeoutMs` is for each command. */
export interface SetUpRequest extends Omit<ShellRequest, "script" | "cwd" | "logPath"> {
  readonly repo: Repository;
  readonly cell: Cell;
  readonly recipe?: Recipe;
  readonly logDir: string;
}

/** A cell that has been set up. */
export interface ReadyCell {
  /** The commands that ran, up to the first that failed. */
  readonly steps: Step[];
  /** The paths that were brought from the main checkout, which belong in no snapshot. */
  readonly carried: readonly string[];
  /** What to run a command there with, given what it would run with elsewhere. */
  view(confinement: Confinement): Confinement;
}

/**
 * Makes a checkout ready for work: carries state in, installs dependencies, runs the script. State comes first, since
 * an install may need an `.npmrc`. It returns the commands that ran, up to the first that failed. It throws if
 * something that the recipe names is missing, or if a gate there would find another copy of the project.
 */
export const setUpCell = async (request: SetUpRequest): Promise<Step[]> => (await readyCell(request)).steps;

/** As `setUpCell`, and gives the cell's view too. */
export async function readyCell(request: SetUpRequest): Promise<ReadyCell> {
  const { repo, cell, recipe = {}, env, sandbox, signal, holds } = request;
  const { state = [], script, commands = [] } = recipe;
  const slot = slotOfCell(cell);
  const checkout = boundTo(repo, slot);
  const carried = state.filter(({ way }) => way !== "install");
  await carry(repo, slot, carried);

  const asked = state.filter(({ way }) => way === "install").map(({ path }) => path);
  for (const path of asked) requireLockfile(slot.path, path);
  const tracked = await trackedInMain(repo);
  const signs = { cell: slot.path, root: repo.root, trackedInMain: tracked, asked: asked.map(dirname), commands };
  const projects = projectFolders(signs);
  const folders = projects.map(({ path }) => path);
  const planned = (await planInstalls(checkout, slot, projects, env)).filter((each) => !canDoWithout(each, request));
  const owed = await owedInstalls(checkout, slot, planned);
  const isOwn = (path: string) =>
    planned.some(({ target }) => target === path) || !readExtras(slot).carried.includes(path);
  const activated = (variables: Environment, dir: string) => withOwnDependencies(variables, dir, slot, folders, isOwn);
  const search = () => {
    const variables = activated(viewOf({ repo, slot }, { env }).env, slot.path);
    return findCopies(repo, { dir: slot.path, folders, isOwn, env: variables, sandbox, signal, holds });
  };

  let steps: Step[] = [];
  if (owed.length > 0 || script) {
    // A script may build, so shared build output is covered already.
    const copies = script ? (await search()).filter(({ of }) => of === undefined) : [];
    const furnishing = { repo, slot, copies, isSetUp: true };
    steps = await withOwnGit(repo, slot, () => runSteps(request, furnishing, owed, activated));
  }
  const borrowed = borrowable(repo.root, slot.path, folders, env).map((path): State => ({ path, way: "link" }));
  await carry(repo, slot, borrowed);
  const linkedInstall = ["node_modules", ...asked].find((path) => isLink(join(slot.path, path)));
  if (linkedInstall) throw linkedModules(linkedInstall);

  const covers = canCover(repo, slot, request);
  const links = script || !covers ? await linksToMain(checkout, slot) : [];
  const copies = await search();
  if (!covers) {
    refuseCopies(copies);
    refuseWaysOut(repo, tracked, links, commands);
  }
  const linked = [
    ...readExtras(slot).carried.flatMap((path) =>
      isLink(join(slot.path, path)) ? realPath(join(slot.path, path)) : [],
    ),
    ...links.map(({ target }) => target),
  ].filter((path) => !isTrackedInMain(repo, tracked, path));
  return {
    steps,
    carried: readExtras(slot).carried,
    view(confinement) {
      const { dir, ...seen } = viewOf({ repo, slot, linked, copies }, confinement);
      return { ...seen, env: activated(seen.env, dir) };
    },
  };
}

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

/** An owner who lacks a lockfile's package manager has other means: a script, or an environment for cells to borrow. */
function canDoWithout({ ecosystem, program, path }: PlannedInstall, { repo, recipe, env }: SetUpRequest): boolean {
  // One that lies in the owner's environment for this project cannot run while a cell's takes that one's place.
  const PATH = env.PATH?.split(delimiter).filter((folder) => !isWithin(realPath(folder), repo.root));
  if (!ecosystem.dependencies?.borrowedThrough || isOnPath(program, { PATH: PATH?.join(delimiter) })) return false;
  const owners = dependencyPaths(ecosystem, [path], repo.root, env);
  return recipe?.script !== undefined || owners.some((each) => existsSync(join(repo.root, each)));
}

/** The environment in which commands use what the cell has installed for itself. They see the cell at `dir`. */
function withOwnDependencies(
  env: Environment,
  dir: string,
  slot: Slot,
  folders: readonly string[],
  isOwn: (path: string) => boolean,
): Environment {
  const variables = { ...env };
  for (const ecosystem of ECOSYSTEMS) {
    const paths = dependencyPaths(ecosystem, folders, slot.path, {});
    const own = paths.filter((path) => existsSync(join(slot.path, path, "bin")) && isOwn(path));
    const seen = own.map((path) => join(dir, path));
    if (own.length > 0) Object.assign(variables, ecosystem.dependencies?.activate?.(seen, variables));
  }
  return variables;
}

async function runSteps(
  { repo, cell: _, recipe, logDir, ...request }: SetUpRequest,
  furnishing: Furnishing,
  installs: readonly PlannedInstall[],
  activated: (env: Environment, dir: string) => Environment,
): Promise<Step[]> {
  const { slot } = furnishing;
  const { dir, env, sandbox } = viewOf(furnishing, request);
  const run = (script: string, folder: string, log: string, variables: Environment) =>
    runStep({ ...request, script, cwd: join(slot.path, folder), logPath: join(logDir, log), env: variables, sandbox });

  const steps: Step[] = [];
  for (const [index, planned] of installs.entries()) {
    const log = index === 0 ? "install.log" : `install-${index + 1}.log`;
    // CI tells a package manager that nobody is there to answer a question.
    const variables = { CI: "true", ...env, ...planned.ecosystem.dependencies?.activate?.([], env) };
    const step = await install(boundTo(repo, slot), slot, planned, () =>
      run(planned.command, planned.path, log, variables),
    );
    if (step.rc === 0 || planned.isNeeded) steps.push(step);
    if (step.rc !== 0 && planned.isNeeded) return steps;
  }
  return recipe?.script ? [...steps, await run(recipe.script, ".", "setup.log", activated(env, dir))] : steps;
}

function requireLockfile(cell: string, path: string): void {
  const owner = ECOSYSTEMS.find(({ dependencies }) => dependencies?.folders[0] === basename(path));
  if (owner && !obstacleTo(cell, path) && lockfilesIn(join(cell, dirname(path)), owner).length > 0) return;
  const fix = "commit your package manager's lockfile there";
  throw new WorkcellError("setup", `cannot install ${path}: there is no lockfile beside it`, fix);
}
