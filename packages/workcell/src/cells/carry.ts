import { constants, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { WorkcellError } from "../error.js";
import type { Repository } from "../git/repository.js";
import { splitNul } from "../git/run-git.js";
import { reachable } from "./main-checkout.js";
import { obstacleTo } from "./obstacle.js";
import { noteCarried, type Slot } from "./slots.js";

/** An untracked path of the main checkout that a cell needs, and how it gets there. */
export interface State {
  readonly path: string;
  readonly way: "copy" | "link" | "install";
}

/** The refusal of a `node_modules` that is a link. */
export const linkedModules = (path: string) =>
  new WorkcellError(
    "setup",
    `${path} cannot be a link: workspace packages would resolve outside the cell, and gates would test the wrong code`,
    "commit a lockfile, and each cell installs its own",
  );

/** Copies or links paths of the main checkout into a cell, and keeps them out of its snapshots. */
export async function carry(repo: Repository, slot: Slot, state: readonly State[]): Promise<void> {
  if (state.length === 0) return;
  for (const { path, way } of state) {
    if (way === "link" && path.split("/").includes("node_modules")) throw linkedModules(path);
    if (existsSync(join(repo.root, path))) continue;
    const fix = `create it in ${repo.root}, or take it off needs-state or worktree.carry`;
    throw new WorkcellError("setup", `a cell needs ${path}, and the main checkout lacks it`, fix);
  }
  const paths = state.map(({ path }) => path);
  const tracked = splitNul(
    await repo.git(["ls-files", "-z", "--", ...paths], { env: { GIT_INDEX_FILE: slot.indexFile } }),
  );
  const parts = state.flatMap(({ path, way }) =>
    untrackedParts(repo.root, path, tracked).map((path) => ({ path, way })),
  );
  // Noted first, so that a kill halfway leaves no secret for the next snapshot.
  await noteCarried(
    slot,
    parts.map(({ path }) => path),
  );
  const isInsideAnother = ({ path }: State) => parts.some((other) => path.startsWith(`${other.path}/`));
  for (const part of parts.filter((each) => !isInsideAnother(each))) await bring(repo, slot, part);
}

/** What the cell's commit holds is the work's, so of a folder with tracked files only the rest is carried. */
function untrackedParts(root: string, path: string, tracked: readonly string[]): string[] {
  if (tracked.includes(path) || !existsSync(join(root, path))) return [];
  const within = tracked.filter((file) => file.startsWith(`${path}/`));
  if (within.length === 0) return [path];
  return readdirSync(join(root, path)).flatMap((name) => untrackedParts(root, `${path}/${name}`, within));
}

async function bring(repo: Repository, slot: Slot, { path, way }: State): Promise<void> {
  const cell = slot.path;
  const obstacle = obstacleTo(cell, path);
  if (obstacle) {
    const message = `cannot bring ${path} into the cell, where ${obstacle} is not a folder`;
    throw new WorkcellError("setup", message, `name the path by its real folders, or remove ${join(cell, obstacle)}`);
  }
  const [from, to] = [realpathSync(join(repo.root, path)), join(cell, path)];
  rmSync(to, { recursive: true, force: true });
  mkdirSync(dirname(to), { recursive: true });
  if (way === "link") return symlinkSync(reachable(repo, slot, from), to);
  await cp(from, to, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE }).catch(
    (error: Error) => {
      throw new WorkcellError(
        "setup",
        `cannot copy ${path} into the cell: ${error.message}`,
        "make it readable, or link it",
      );
    },
  );
}
