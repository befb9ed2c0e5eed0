import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import type { Context } from "../context.js";
import type { Hold } from "../decide/hold.js";

export const nearestFolder = (path: string): string => (existsSync(path) ? path : nearestFolder(dirname(path)));

/** On the disk that holds `path`, which may be yet to be made. */
export function freeGb(path: string): number {
  const { bavail, bsize } = statfsSync(nearestFolder(path));
  return (bavail * bsize) / 2 ** 30;
}

type Disks = Pick<Context, "config" | "cellsHome"> & { readonly repo: Pick<Context["repo"], "commonDir"> };

/** Why no agent should start, if the disk of the cells or of the repository is nearly full. */
export function lowDisk({ config, cellsHome, repo }: Disks): Hold | undefined {
  const least = config.limits.min_free_gb;
  const full = [cellsHome, repo.commonDir].find((path) => freeGb(path) < least);
  if (full === undefined) return undefined;
  const reason = `the disk of ${full} has less than ${least} GiB free`;
  return { reason, fix: "free some space there, or lower limits.min_free_gb" };
}
