import { constants, copyFileSync, statSync, utimesSync } from "node:fs";

/**
 * Copies an index file, if there is one, to a free path. Git rereads the files that are as new as the index, so a copy
 * with a later mtime would miss an edit of the same size made in the same second.
 */
export function copyIndex(source: string, target: string): void {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) return;
  // Without the flag Node truncates the new file, which ext4 answers by writing it out at once.
  copyFileSync(source, target, constants.COPYFILE_EXCL);
  const seconds = Math.floor(stats.mtimeMs / 1000);
  utimesSync(target, seconds, seconds);
}
