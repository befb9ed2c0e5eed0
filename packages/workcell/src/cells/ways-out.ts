import { lstatSync, readlinkSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Repository } from "../git/repository.js";
import { splitNul } from "../git/run-git.js";
import { isWithin, realPath } from "../sandbox/sandbox.js";
import { wrongCode } from "./copies.js";
import { isTrackedInMain } from "./main-checkout.js";
import type { Slot } from "./slots.js";

/** A link in a cell that leads into the main checkout. */
export interface WayOut {
  readonly path: string;
  readonly target: string;
}

/** `checkout` is bound to the cell. */
export async function linksToMain(checkout: Repository, slot: Slot): Promise<WayOut[]> {
  const paths = splitNul(await checkout.git(["ls-files", "-z", "--cached", "--others"]));
  return paths.flatMap((path) => {
    const link = join(slot.path, path);
    if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return [];
    const target = realPath(resolve(dirname(link), readlinkSync(link)));
    return isWithin(target, checkout.root) && !isWithin(target, slot.path) ? { path, target } : [];
  });
}

/** Where the main checkout stays in sight, nothing may lead from a cell to its tracked files. */
export function refuseWaysOut(
  repo: Repository,
  tracked: readonly string[],
  links: readonly WayOut[],
  commands: readonly string[],
): void {
  const link = links.find(({ target }) => isTrackedInMain(repo, tracked, target));
  if (link) {
    const problem = `${link.path} is a link to ${relative(repo.root, link.target) || "."} in the main checkout`;
    throw wrongCode(problem, "make it a relative link, or use the sandbox on Linux");
  }
  const root = repo.root.replace(/\W/g, "\\$&");
  const named = new RegExp(`(?<![\\w./-])${root}(/[^\\s"';&|()<>:]*)?(?![\\w.-])`, "g");
  const command = commands.find((each) =>
    each.match(named)?.some((path) => isTrackedInMain(repo, tracked, resolve(path))),
  );
  if (command) throw wrongCode(`\`${command}\` names the main checkout`, "write its paths from the repository's root");
}
