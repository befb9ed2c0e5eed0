import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import type { AgentRun } from "@flywheel-factory/agents";
import { FactoryError } from "../../basics/error.js";
import { watching } from "../../basics/watching.js";
import type { Hold } from "../../schedule/waits/hold.js";
import type { Context } from "../context.js";

export const nearestFolder = (path: string): string => (existsSync(path) ? path : nearestFolder(dirname(path)));

/** On the disk that holds `path`, which may be yet to be made. */
export function freeGb(path: string): number {
  const { bavail, bsize } = statfsSync(nearestFolder(path));
  return (bavail * bsize) / 2 ** 30;
}

const FIX = "free some space there, or lower limits.min_free_gb";

/** Where a machine keeps cells and the repository, and how much room must stay there. */
export interface Disks extends Pick<Context, "cellsHome"> {
  readonly repo: Pick<Context["repo"], "commonDir">;
  readonly config: { readonly limits: Pick<Context["config"]["limits"], "min_free_gb"> };
}

/** Why no agent should start, if the disk of the cells or of the repository is nearly full. */
export function lowDisk({ config, cellsHome, repo }: Disks): Hold | undefined {
  const least = config.limits.min_free_gb;
  const full = [cellsHome, repo.commonDir].find((path) => freeGb(path) < least);
  if (full === undefined) return undefined;
  const reason = `the disk of ${full} has less than ${least} GiB free`;
  return { reason, fix: FIX };
}

/** Runs `work` with a signal that also aborts, with an error that says why, once a disk falls under `min_free_gb`. */
export async function whileRoom<T>(
  { config, cellsHome, repo }: Disks,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const least = config.limits.min_free_gb;
  const disks = [cellsHome, repo.commonDir].map((path) => {
    const free = freeGb(path);
    // Finished work is still measured and landed on a disk that is low already.
    return { path, floor: free < least ? free / 2 : least };
  });
  function look(): FactoryError | undefined {
    const full = disks.find(({ path, floor }) => freeGb(path) < floor);
    if (!full) return undefined;
    const problem = `it was stopped, because the disk of ${full.path} fell to less than ${least} GiB free`;
    return new FactoryError("environment", problem, FIX);
  }
  return watching(signal, look, work);
}

/** The same for an agent, whose run then ends `capped`, with cause `disk`. */
export const runWhileRoom = (disks: Disks, signal: AbortSignal, run: (signal: AbortSignal) => Promise<AgentRun>) =>
  whileRoom(disks, signal, async (stopping): Promise<AgentRun> => {
    const result = await run(stopping);
    const wasStopped = result.reason === "interrupted" && stopping.aborted && !signal.aborted;
    return wasStopped ? { ...result, reason: "capped", cause: "disk", note: stopping.reason.message } : result;
  });
