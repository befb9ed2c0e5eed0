import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "@flywheel-factory/workcell";
import { readGitFile } from "@flywheel-factory/workcell/internal";

const TRACKED = ["/.gitignore", "/config.json", "/briefs/", "/prompts/"];

/** Writes the `.gitignore` that keeps the ledger and its views out of git, and with `all` the user's files too. */
export function writeIgnore(path: string, all = false): void {
  writeFileSync(path, `${["/*", ...(all ? [] : TRACKED.map((entry) => `!${entry}`))].join("\n")}\n`);
}

/** That file goes with a change of branch, a stash or a clean, so the clone's own rules say the same. */
export function excludeRecord({ commonDir }: Repository): void {
  const path = join(commonDir, "info", "exclude");
  const rule = "/.flywheel/*";
  if (readGitFile(path)?.split(/\r?\n/).includes(rule)) return;
  const lines = ["# The ledger and the logs of flywheel", rule, ...TRACKED.map((entry) => `!/.flywheel${entry}`)];
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `\n${lines.join("\n")}\n`);
}

/** Asks which of git's ignore rules apply. That command refuses the literal pathspecs that all others get. */
export const checkIgnore = (repo: Repository, ...args: string[]) =>
  repo.tryGit(["check-ignore", ...args], { env: { GIT_LITERAL_PATHSPECS: "0" } });
