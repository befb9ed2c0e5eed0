import type { Project } from "./contract.js";

const MERGES_ASKED = 3;

/** The checks that ran on each of the last pull requests that were merged into a branch, before its merge. */
export async function usualChecks({ pulls, checks }: Project, branch: string): Promise<string[]> {
  const merged = (await pulls.lastMerged(branch))
    .map(({ head, merge }) => ({ head, at: Date.parse(merge?.at ?? "") }))
    .sort((a, b) => b.at - a.at);
  let common: string[] | undefined;
  for (const { head, at } of merged.slice(0, MERGES_ASKED)) {
    // A job that the merge itself starts reports on the same commit.
    const ran = (await checks.on(head)).flatMap(({ name, state, startedAt = "" }) =>
      state === "skipped" || Date.parse(startedAt) >= at ? [] : name,
    );
    common = common?.filter((name) => ran.includes(name)) ?? ran;
  }
  return common ?? [];
}
