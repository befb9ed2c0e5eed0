import type { Repository } from "../git/repository.js";
import { CAN_STAND_IN } from "../sandbox/stand-ins.js";
import { findCopies, refuseCopies, standInFor } from "./copies.js";
import { movedVariables } from "./variables.js";
import type { Confinement } from "./view.js";

/** What a gate runs with in someone's own checkout, so that it tests that one's code. Throws if it cannot be made to. */
export async function viewInPlace(repo: Repository, dir: string, { env: given, sandbox }: Confinement) {
  const env = dir === repo.root ? given : movedVariables(given, repo.root, dir, repo.root);
  const found = await findCopies(repo, { dir, folders: ["."], isOwn: () => false, env, sandbox });
  const copies = found.filter(({ of }) => of !== undefined);
  if (!sandbox || !CAN_STAND_IN) refuseCopies(copies);
  const standIns = [...(sandbox?.standIns ?? []), ...copies.map((copy) => standInFor(dir, copy))];
  return { env, sandbox: sandbox && { ...sandbox, standIns } };
}
