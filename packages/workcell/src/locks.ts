import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type * as Kernel from "fs-native-extensions";

/** A kernel lock. It lasts until every process that has `fd` has closed it or died. */
export interface Lock {
  readonly fd: number;
  /** Gives up this process's share of the lock. Idempotent. */
  release(): void;
}

let addon: typeof Kernel | undefined;

/** Loaded on first use, since a command that only reads should not pay for a native addon. */
function kernel(): typeof Kernel {
  addon ??= createRequire(import.meta.url)("fs-native-extensions") as typeof Kernel;
  return addon;
}

const LONGEST_PAUSE_MS = 25;

/** The file is made if need be, and never deleted. */
export function openLockFile(path: string): number {
  mkdirSync(dirname(path), { recursive: true });
  return openSync(path, "a+");
}

/** Whether it could be locked. */
export function lockDescriptor(fd: number): boolean {
  while (!kernel().tryLock(fd)) {
    // Holders lock exclusively and probes share, so if sharing works only a probe was in the way.
    if (!kernel().tryLock(fd, { shared: true })) return false;
    kernel().unlock(fd);
  }
  return true;
}

export const unlockDescriptor = (fd: number): void => kernel().unlock(fd);

/** Takes the lock, unless someone holds it. */
export function tryLock(path: string): Lock | undefined {
  const fd = openLockFile(path);
  let open = true;
  const release = () => {
    if (open) closeSync(fd);
    open = false;
  };
  return lockDescriptor(fd) ? { fd, release } : void release();
}

/** Tries until it has the lock, because a blocking wait fills a thread of libuv's pool and cannot be aborted. */
export async function poll(attempt: () => Lock | undefined, signal?: AbortSignal): Promise<Lock> {
  for (let pause = 1; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    signal?.throwIfAborted();
    const lock = attempt();
    if (lock) return lock;
    await sleep(pause);
  }
}

/** Waits for the lock. */
export const waitForLock = (path: string, signal?: AbortSignal): Promise<Lock> => poll(() => tryLock(path), signal);

/** For each lock that this process wants, the end of the last turn in its line. */
const lines = new Map<string, Promise<void>>();

/** Runs `use` while holding the lock. Callers in one process go in order, each as soon as the last lets go. */
export async function withLock<T>(path: string, use: (lock: Lock) => Promise<T>): Promise<T> {
  const ahead = lines.get(path);
  let pass = () => {};
  const turn = new Promise<void>((resolve) => {
    pass = resolve;
  });
  lines.set(path, turn);
  let lock: Lock | undefined;
  const release = () => {
    lock?.release();
    if (lines.get(path) === turn) lines.delete(path);
    pass();
  };
  try {
    await ahead;
    lock = await waitForLock(path);
    return await use({ fd: lock.fd, release });
  } finally {
    release();
  }
}

/** Whether anyone, this process included, holds the lock. Asking never makes a `tryLock` fail. */
export function isLocked(path: string): boolean {
  if (!existsSync(path)) return false;
  const fd = openSync(path, "r");
  try {
    return !kernel().tryLock(fd, { shared: true });
  } finally {
    closeSync(fd);
  }
}
