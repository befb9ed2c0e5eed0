import { linkSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "@flywheel-factory/workcell";

/** A second name for the ledger's file, in the git directory. It has every line, and `git clean` does not reach it. */
export const sparePath = ({ commonDir }: Repository): string => join(commonDir, "flywheel", "events.jsonl");

const identity = (path: string) => {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
};

/** Gives the ledger its second name. False where the two folders cannot share a file. */
export function keepSpare(repo: Repository, ledger: string): boolean {
  const spare = sparePath(repo);
  if (identity(ledger) === identity(spare)) return true;
  const next = `${spare}.${process.pid}`;
  try {
    mkdirSync(dirname(spare), { recursive: true });
    linkSync(ledger, next);
    renameSync(next, spare);
    return true;
  } catch {
    return false;
  } finally {
    rmSync(next, { force: true });
  }
}
