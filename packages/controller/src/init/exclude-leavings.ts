import { appendFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "@flywheel-factory/workcell";

/**
 * Has this clone ignore the folders that the project does not, or they would count as a worker's change. Returns the
 * file that it added to, if any.
 */
export async function excludeLeavings(repo: Repository, patterns: readonly string[]): Promise<string | undefined> {
  const missing: string[] = [];
  for (const pattern of patterns) {
    const sample = `${pattern.replace(/^\//, "").replace("*", "name")}file`;
    const { code } = await repo.tryGit(["check-ignore", "--quiet", "--no-index", sample], {
      env: { GIT_LITERAL_PATHSPECS: "0" },
    });
    if (code !== 0) missing.push(pattern);
  }
  if (missing.length === 0) return undefined;
  const path = join(repo.commonDir, "info", "exclude");
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `\n# Added by flywheel init\n${missing.join("\n")}\n`);
  return path;
}
