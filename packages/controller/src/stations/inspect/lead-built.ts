import { ownership } from "@flywheel-factory/brief";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { splitNul } from "@flywheel-factory/workcell";
import type { Context } from "../../run/context.js";

/** What rule L1 needs to judge a pass of a unit that no agent built. Undefined for any other unit. */
export async function leadBuilt(
  { repo, config }: Context,
  { attempt, base, header }: Unit,
  commit: string,
  exception?: string,
): Promise<Draft<"inspected">["lead_built"]> {
  if (attempt) return undefined;
  const from = base ?? (await repo.git(["hash-object", "-t", "tree", "--stdin"]));
  const changes = splitNul(await repo.git(["diff-tree", "-r", "-z", "--numstat", "--no-renames", from, commit]));
  const isOwned = ownership(header.Owns);
  const changed_lines = changes.reduce((sum, change) => {
    const [added, removed, ...path] = change.split("\t");
    // A binary file has no lines, and counts as one.
    return sum + (isOwned(path.join("\t")) ? Number(added) + Number(removed) || 1 : 0);
  }, 0);
  return { changed_lines, max_changed_lines: config.lead_built.max_changed_lines, exception };
}
