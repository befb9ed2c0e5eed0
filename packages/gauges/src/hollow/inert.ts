import { ownership } from "@flywheel-factory/brief";
import { listFiles } from "@flywheel-factory/workcell";
import { type Change, roleOf } from "../change.js";
import { changesNoBehaviour, isSource } from "./changed-functions.js";

/** Work after which the product runs as it did. With a `path`, it edited the comments or types of that file. */
export interface Inert {
  readonly path?: string;
}

/**
 * Finds work that was given source to change, and changed nothing there that runs. Gates that passed before it still
 * pass, so only its brief can say whether it is done.
 */
export async function findInert(change: Change, owns: readonly string[]): Promise<Inert | undefined> {
  const { repo, base, survey, files } = change;
  if (files.length === 0 || !changesNoBehaviour(change)) return undefined;
  const edited = files.find(isSource);
  if (edited) return { path: edited.path };
  const isOwn = ownership(owns);
  // The entries themselves stand for the files that are still to be written.
  const paths = [...owns, ...(await listFiles(repo, base)).filter((path) => isOwn(path))];
  return paths.some((path) => roleOf(path, survey) === "product") ? {} : undefined;
}
