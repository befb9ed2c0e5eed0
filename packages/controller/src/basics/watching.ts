import { setMaxListeners } from "node:events";
import { orNothing } from "@flywheel-factory/text";

const LOOK_MS = 250;

/**
 * Runs `work` with a signal that aborts when `signal` does, or with the first reason that `look` finds. A look that
 * throws finds none, since the work itself will meet whatever is wrong.
 */
export async function watching<T>(
  signal: AbortSignal | undefined,
  look: () => object | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const timer = setInterval(() => {
    const reason = orNothing(look);
    if (reason) stopping.abort(reason);
  }, LOOK_MS);
  const pass = () => stopping.abort(signal?.reason);
  if (signal?.aborted) pass();
  signal?.addEventListener("abort", pass);
  try {
    return await work(stopping.signal);
  } finally {
    clearInterval(timer);
    signal?.removeEventListener("abort", pass);
  }
}
