import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { isClosed, type Unit, type Unsaved } from "@flywheel-factory/ledger";
import { type Cell, openRepository, snapshot, treeWithout } from "@flywheel-factory/workcell";
import { refused } from "../../basics/error.js";
import { checkpointRef, FACTORY_ENTRIES, unitBranch } from "../../basics/layout.js";
import type { Context } from "../context.js";
import { isLeased } from "../lease.js";
import { refuseGoWorktree } from "../take-over.js";
import { keepUnsaved } from "../unsaved/keep.js";

/** The tree that readings and verdicts name: the commit's, without the factory's own files. */
export const measuredTree = ({ repo }: Context, commit: string) => treeWithout(repo, commit, FACTORY_ENTRIES);

/** Whether an owner's cell was left behind, so that another may take it. */
export function isFreeCell(context: Context, owner: string): boolean {
  const unit = context.ledger.floor().unit(owner);
  return (!unit || isClosed(unit)) && !isLeased(context, owner);
}

/** The unit's cell. One that is new, or was deleted by hand, starts at `commit`. */
export async function claimCell(context: Context, task: string, commit: string): Promise<Cell & { fresh: boolean }> {
  refuseGoWorktree(context, task);
  const isFree = (owner: string) => isFreeCell(context, owner);
  const ownTip = context.ledger.floor().unit(task)?.snapshot;
  return context.cells.claim({ owner: task, branch: unitBranch(task), ownTip, commit, isFree });
}

/** Only on request: tools that follow links would take the unit's files for the main checkout's. */
export function linkCell({ layout }: Context, task: string, cell: Cell): void {
  mkdirSync(layout.links, { recursive: true });
  rmSync(join(layout.links, task), { force: true });
  symlinkSync(cell.path, join(layout.links, task));
}

/** The top folder of the checkout that `cwd` is in. One of another repository is refused, with `fix`. */
export async function topOfCheckout({ repo }: Context, cwd: string, fix: string): Promise<string> {
  const found = await openRepository(cwd).catch(() => undefined);
  if (found?.commonDir === repo.commonDir) return repo.git(["rev-parse", "--show-toplevel"], { cwd });
  throw refused("workdir", `${cwd} is not a checkout of this repository`, fix);
}

/** The top folder of the checkout that `workdir` is in, or else `checkoutOf` the unit. Undefined for its own cell. */
export async function requireCheckout(context: Context, unit: Unit, workdir?: string): Promise<string | undefined> {
  const { cells, ledger } = context;
  if (workdir === undefined) {
    const last = checkoutOf(context, unit);
    if (last === undefined || existsSync(last)) return last;
    const problem = `${last}, where ${unit.id} ran, is gone; its last snapshot is ${unit.snapshot ?? unit.base}`;
    const fix = `put the checkout back, or start over: flywheel log --task ${unit.id} --kind planned --replan`;
    throw refused("workdir", problem, fix);
  }
  const cwd = resolve(context.dir, workdir);
  const top = await topOfCheckout(context, cwd, "make one with git worktree add");
  const owner = [...ledger.floor().open.keys()].find((id) => cells.find(id)?.path === top);
  if (owner === undefined) return top;
  if (owner === unit.id) return undefined;
  throw refused("workdir", `${cwd} is the cell of ${owner}`, "make a checkout of your own with git worktree add");
}

/** The user's checkout that holds the unit's work, or undefined if a cell does. */
export function checkoutOf({ layout }: Context, { attempt }: Unit): string | undefined {
  return attempt?.inPlace === false ? undefined : resolve(layout.root, attempt?.workdir ?? ".");
}

export function snapshotCheckout(
  { repo }: Context,
  dir: string,
  options: { parent?: string; message: string; ref?: string },
) {
  return snapshot(repo, { ...options, dir, leaveOut: FACTORY_ENTRIES });
}

/** A commit of a checkout as it is before work begins in it, so that the user's own edits are not the worker's. */
export async function baselineOf(context: Context, task: string, dir: string): Promise<string> {
  const head =
    (await context.repo.tryGit(["rev-parse", "-q", "--verify", "HEAD"], { cwd: dir })).stdout.trim() || undefined;
  const ref = checkpointRef(task, "base");
  const { commit } = await snapshotCheckout(context, dir, { parent: head, message: `${task} base`, ref });
  return head && (await measuredTree(context, head)) === (await measuredTree(context, commit)) ? head : commit;
}

/** A commit of a unit's files, the ref that keeps it, and the owned files that it lacks. */
interface Work {
  readonly commit: string;
  readonly checkpoint?: string;
  readonly unsaved?: Unsaved;
}

/** Commits the unit's files as they are now. If their folder is gone, its last snapshot stands. */
export async function snapshotUnit(context: Context, unit: Unit, dir = checkoutOf(context, unit)): Promise<Work> {
  const gone = dir === undefined ? !context.cells.find(unit.id) : !existsSync(dir);
  if (gone) return { commit: unit.snapshot ?? baseOf(unit), unsaved: unit.unsaved };
  const name = unit.attempt?.id ?? "by-hand";
  const options = { message: `${unit.id} ${name}\n\nFlywheel-Task: ${unit.id}`, ref: checkpointRef(unit.id, name) };
  const taken = await (dir === undefined
    ? context.cells.snapshot(unit.id, { ...options, parent: baseOf(unit) })
    : snapshotCheckout(context, dir, { ...options, parent: unit.base }));
  return { commit: taken.commit, checkpoint: options.ref, unsaved: await keepUnsaved(context, unit, taken, dir) };
}

/** Every dispatch records a base, so a unit that has run has one. */
export function baseOf(unit: Unit): string {
  if (unit.base) return unit.base;
  throw refused("base", `${unit.id} has not run yet`, `flywheel run ${unit.id} --worktree`);
}
