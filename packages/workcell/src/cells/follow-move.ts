import { existsSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Repository } from "../git/repository.js";
import { readGitFile, registeredWorktrees } from "../git/worktrees.js";
import { isWithin, realPath } from "../sandbox/sandbox.js";
import { pointGitFile } from "./registration.js";
import { mainLinkIn, slotsOnDisk } from "./slots.js";

/** The checkout that a home was last used from. Cells that are older than its link name that checkout themselves. */
function rootOf(home: string): string | undefined {
  try {
    return readlinkSync(mainLinkIn(home));
  } catch {
    const gitFiles = existsSync(home) ? slotsOnDisk(home).map(({ path }) => readGitFile(join(path, ".git"))) : [];
    return gitFiles.map((text) => /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/s.exec(text ?? "")?.[1]).find(Boolean);
  }
}

/** Whether a cell there still belongs to another repository, such as the one that this is a copy of. */
function servesAnother(repo: Repository, home: string): boolean {
  return slotsOnDisk(home).some(({ path }) => {
    const gitFile = join(path, ".git");
    const registration = join(readGitFile(gitFile)?.slice("gitdir: ".length) ?? path, "gitdir");
    return readGitFile(registration) === gitFile && !isWithin(realPath(registration), repo.commonDir);
  });
}

function relink(target: string, path: string): void {
  const next = `${path}.${process.pid}`;
  rmSync(next, { force: true });
  symlinkSync(target, next);
  renameSync(next, path);
}

/**
 * The folder of a repository's cells, which `nameFor` names after its root. When the repository has moved, its cells
 * stay where they are, since agents' sessions and installed tools know them by their paths. The new name becomes a
 * link to them, and they are told of the new root.
 */
export function findCellsHome(repo: Repository, nameFor: (root: string) => string): string {
  // The second is for a clone at the place that a repository has left, whose cells have the first.
  const namesFor = (root: string) => [`${nameFor(root)}-2`, nameFor(root)] as const;
  const [second, usual] = namesFor(repo.root);
  const named = [second, usual].find(existsSync);
  if (named && (rootOf(named) ?? repo.root) === repo.root) return realPath(named);

  const worktrees = registeredWorktrees(repo).slice(1);
  const wasOurs = (home: string) => {
    const root = rootOf(home);
    return root !== undefined && namesFor(root).some((name) => realPath(name) === home);
  };
  const home = named ? realPath(named) : worktrees.map(({ path }) => dirname(path)).find(wasOurs);
  if (!home) return realPath(usual);
  if (servesAnother(repo, home)) return realPath(named ? second : usual);

  if (!named) relink(basename(home), usual);
  for (const slot of slotsOnDisk(home)) {
    const gitDir = worktrees.find(({ path }) => path === slot.path)?.gitDir;
    if (gitDir) pointGitFile(slot, gitDir);
  }
  relink(repo.root, mainLinkIn(home));
  return home;
}
