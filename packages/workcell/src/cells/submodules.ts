import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WorkcellError } from "../error.js";
import { type Repository, withGitOptions } from "../git/repository.js";
import { splitNul } from "../git/run-git.js";
import { reachable } from "./main-checkout.js";
import { obstacleTo } from "./obstacle.js";
import type { Slot } from "./slots.js";

/** Empties the submodules in the index that `checkout` is bound to, since git's own clean-up never looks inside one. */
export async function emptySubmodules(checkout: Repository, dir: string): Promise<{ path: string; commit: string }[]> {
  if (!existsSync(join(dir, ".gitmodules"))) return [];
  const submodules = splitNul(await checkout.git(["ls-files", "-z", "--stage"])).flatMap((entry) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    return commit && path && !obstacleTo(dir, path) ? { path, commit } : [];
  });
  for (const { path } of submodules) {
    rmSync(join(dir, path), { recursive: true, force: true });
    mkdirSync(join(dir, path), { recursive: true });
  }
  return submodules;
}

/**
 * Checks out, at any depth, the submodules that `source` has. Each is a clone that borrows the objects of the one
 * there: `git submodule update` would go to the network, and write the config that all worktrees share.
 */
export async function fillSubmodules(
  repo: Repository,
  checkout: Repository,
  slot: Slot,
  dir: string,
  source: string,
): Promise<void> {
  for (const { path, commit } of await emptySubmodules(checkout, dir)) {
    const [from, to] = [join(source, path), join(dir, path)];
    if (!existsSync(join(from, ".git"))) continue;
    await repo.git(["clone", "--quiet", "--shared", "--no-checkout", "--template=", "--", from, to]);
    const alternates = join(to, ".git", "objects", "info", "alternates");
    const lenders = readFileSync(alternates, "utf8").trimEnd().split("\n");
    writeFileSync(alternates, lenders.map((path) => `${reachable(repo, slot, path)}\n`).join(""));
    const clone = withGitOptions(repo, { cwd: to });
    if ((await clone.tryGit(["cat-file", "-e", commit])).code !== 0) {
      throw new WorkcellError("cell", `the submodule ${from} lacks commit ${commit}`, "run git fetch there");
    }
    await clone.git(["checkout", "--quiet", "--detach", commit]);
    await fillSubmodules(repo, clone, slot, to, from);
  }
}
