import type { Repository } from "@flywheel-factory/workcell";
import { addExcludes, checkIgnore } from "../../record/ignore.js";

/**
 * Has this clone ignore the output that the project does not, or it would count as a worker's change. Returns the
 * file that it added to, if any.
 */
export async function excludeLeavings(repo: Repository, patterns: readonly string[]): Promise<string | undefined> {
  const missing: string[] = [];
  for (const pattern of new Set(patterns)) {
    const left = pattern.replace(/^\//, "").replace(/\\(.)|\*/g, (_, escaped) => escaped ?? "name");
    const { stdout: rule } = await checkIgnore(repo, "--verbose", "--no-index", `./${left.replace(/\/$/, "/file")}`);
    // A .gitignore inside the user's own folder will not be in a cell's.
    if (!rule || rule.startsWith(left)) missing.push(pattern);
  }
  return missing.length > 0 ? addExcludes(repo, "Added by flywheel init", missing) : undefined;
}
