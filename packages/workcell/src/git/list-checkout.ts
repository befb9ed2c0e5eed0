import type { Repository } from "./repository.js";
import { type GitOptions, gitFailure, splitNul } from "./run-git.js";
import type { Entry } from "./trees.js";

/** What an index has, and what lies beside that on disk. */
export interface Listing {
  readonly tracked: ReadonlyMap<string, Entry>;
  /** Those that are not ignored. A nested repository is one path, and ends in a slash. */
  readonly untracked: readonly string[];
  /** The folders that git could not open. Each ends in a slash. */
  readonly closed: readonly string[];
}

/** Lists the checkout that `repo` is bound to, in one process. */
export async function listCheckout(repo: Repository, more: readonly string[], options?: GitOptions): Promise<Listing> {
  const result = await repo.tryGit(
    ["ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard", ...more],
    options,
  );
  if (result.code !== 0) throw gitFailure("ls-files", result);
  const tracked = new Map<string, Entry>();
  const untracked: string[] = [];
  for (const line of splitNul(result.stdout)) {
    const [, mode = "", id = "", path] = /^[^?] (\d+) (\w+) \d\t(.*)$/s.exec(line) ?? [];
    if (path) tracked.set(path, { mode, id });
    else untracked.push(line.slice("? ".length));
  }
  const closed = result.stderr.match(/(?<=^warning: could not open directory ').*(?=': )/gm) ?? [];
  return { tracked, untracked, closed };
}
