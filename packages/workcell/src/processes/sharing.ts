import type { Lock } from "../locks.js";
import type { KeptShells } from "./kept-shells.js";

/** How to start processes under a lock whose descriptor stays open after its release. */
interface Sharing {
  /** Shells that have the descriptor already. */
  readonly shells: KeptShells;
  /** Keeps the lock held, though it be released, until something that was started under it has ended. */
  until(ended: Promise<unknown>): void;
}

export const sharing = new WeakMap<Lock, Sharing>();

export function holdUntil(holds: readonly Lock[], ended: Promise<unknown>): void {
  for (const lock of holds) sharing.get(lock)?.until(ended);
}
