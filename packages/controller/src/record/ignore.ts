import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "@flywheel-factory/workcell";
import { readGitFile } from "@flywheel-factory/workcell/internal";

const TRACKED = ["/.gitignore", "/config.json", "/briefs/", "/prompts/"];

/** Writes the `.gitignore` that keeps the ledger and its views out of git, and with `all` the user's files too. */
export function writeIgnore(path: string, all = false): void {
  writeFileSync(path, `${["/*", ...(all ? [] : TRACKED.map((entry) => `!${entry}`))].join("\n")}\n`);
}

const excludePath = ({ commonDir }: Repository) => join(commonDir, "info", "exclude");

export const hasExclude = (repo: Repository, rule: string) =>
  readGitFile(excludePath(repo))?.split(/\r?\n/).includes(rule);

/** Adds to the clone's own ignore rules, under a comment, and returns their file. */
export function addExcludes(repo: Repository, comment: string, rules: readonly string[]): string {
  const path = excludePath(repo);
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `\n# ${comment}\n${rules.join("\n")}\n`);
  return path;
}

/** The `.gitignore` goes with a change of branch, a stash or a clean, so the clone's own rules say the same. */
export function excludeRecord(repo: Repository): void {
  const rule = "/.flywheel/*";
  if (hasExclude(repo, rule)) return;
  addExcludes(repo, "The ledger and the logs of flywheel", [rule, ...TRACKED.map((entry) => `!/.flywheel${entry}`)]);
}

/** Asks which of git's ignore rules apply. That command refuses the literal pathspecs that all others get. */
export const checkIgnore = (repo: Repository, ...args: string[]) =>
  repo.tryGit(["check-ignore", ...args], { env: { GIT_LITERAL_PATHSPECS: "0" } });
