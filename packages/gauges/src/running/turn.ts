import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isLocked, type Lock, tryLock, waitForLock } from "@flywheel-factory/workcell";
import type { Gate, Turns } from "../gate.js";

const POLL_MS = 25;

/** Whether a quiet gate is running, or waiting to. Nothing new should start meanwhile. */
export const wantsQuiet = (dir: string): boolean => isLocked(join(dir, "quiet"));

async function takeSeat({ dir, maxParallel = Number.POSITIVE_INFINITY }: Turns, signal?: AbortSignal): Promise<Lock> {
  for (;;) {
    let seat: Lock | undefined;
    for (let number = 1; !seat && number <= maxParallel && !wantsQuiet(dir); number++) {
      seat = tryLock(join(dir, "seats", String(number)));
    }
    // Asked again, since a quiet gate may have looked at the seats just before we sat down.
    if (seat && !wantsQuiet(dir)) return seat;
    seat?.release();
    await sleep(POLL_MS, undefined, { signal });
  }
}

async function fallsQuiet({ dir, quietWaitMs, agentsRunning }: Turns, signal?: AbortSignal): Promise<boolean> {
  const seats = join(dir, "seats");
  const deadline = performance.now() + quietWaitMs;
  const gatesRunning = () => existsSync(seats) && readdirSync(seats).some((name) => isLocked(join(seats, name)));
  while (gatesRunning() || (await agentsRunning?.())) {
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS, undefined, { signal });
  }
  return true;
}

/**
 * Waits until the gate may run, and adds its locks to `held`. False if it is quiet and the rest did not stop in time.
 * Everyone takes resources by name and a seat last, and whoever has a seat waits for nothing, so there is no deadlock.
 */
export async function takeTurn(gate: Gate, turns: Turns, held: Lock[], signal?: AbortSignal): Promise<boolean> {
  for (const name of [...new Set(gate.resources)].sort()) {
    held.push(await waitForLock(join(turns.dir, "resources", `${encodeURIComponent(name)}.lock`), signal));
  }
  held.push(await (gate.quiet ? waitForLock(join(turns.dir, "quiet"), signal) : takeSeat(turns, signal)));
  return !gate.quiet || fallsQuiet(turns, signal);
}
