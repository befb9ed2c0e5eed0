import { closeSync, fstatSync } from "node:fs";
import { type Lock, lockDescriptor, openLockFile, poll, unlockDescriptor } from "../locks.js";
import { type KeptShells, openKeptShells } from "../processes/kept-shells.js";
import { sharing } from "../processes/sharing.js";
import type { Slot } from "./slots.js";

/** How long a descriptor is kept after its last use. */
const IDLE_MS = 15_000;

/**
 * A slot is always locked through one descriptor, which the shells that run its git commands have inherited. So they
 * share every turn of the lock, and if we are killed, the next holder cannot start before our last command has ended.
 */
interface Kept {
  readonly fd: number;
  readonly shells: KeptShells;
  isHeld: boolean;
  timer?: NodeJS.Timeout;
}

const kept = new Map<string, Kept>();

function forget(path: string, { fd, timer }: Kept): void {
  clearTimeout(timer);
  kept.delete(path);
  closeSync(fd);
}

function descriptorOf(path: string): Kept {
  const known = kept.get(path);
  if (known && (known.isHeld || fstatSync(known.fd).nlink > 0)) return known;
  if (known) forget(path, known);
  const fd = openLockFile(path);
  const made = { fd, shells: openKeptShells([fd]), isHeld: false };
  kept.set(path, made);
  return made;
}

/** Takes a slot's lock, unless someone holds it. */
export function trySlot({ lockFile }: Slot): Lock | undefined {
  const own = descriptorOf(lockFile);
  if (own.isHeld) return undefined;
  clearTimeout(own.timer);
  const rest = () => {
    own.isHeld = false;
    own.timer = setTimeout(() => forget(lockFile, own), IDLE_MS).unref();
  };
  if (!lockDescriptor(own.fd)) return void rest();
  own.isHeld = true;

  // Unlocking would end the share of every process, so it waits for those that were started under this turn.
  let users = 1;
  const leave = () => {
    if (--users > 0) return;
    unlockDescriptor(own.fd);
    rest();
  };
  let isReleased = false;
  const lock = {
    fd: own.fd,
    release() {
      if (!isReleased) leave();
      isReleased = true;
    },
  };
  sharing.set(lock, {
    shells: own.shells,
    until(ended) {
      users += 1;
      void ended.then(leave, leave);
    },
  });
  return lock;
}

/** Runs `use` while holding a slot's lock. */
export async function withSlot<T>(slot: Slot, use: (lock: Lock) => Promise<T>): Promise<T> {
  const lock = await poll(() => trySlot(slot));
  try {
    return await use(lock);
  } finally {
    lock.release();
  }
}
