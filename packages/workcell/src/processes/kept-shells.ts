import { openIdlePool } from "./idle-pool.js";
import { type ShortCommand, startKeptShell } from "./kept-shell.js";

/** A shell, and the environment that it was started with. */
type Stamped = ReturnType<typeof startKeptShell> & { readonly stamp: string };

/** Runs short commands in shells that are kept at hand, as many as run at once. Each inherits these descriptors. */
export function openKeptShells(inherited: readonly number[] = []) {
  const pool = openIdlePool<Stamped>();
  return async (command: ShortCommand, env: NodeJS.ProcessEnv) => {
    const stamp = JSON.stringify(env);
    const shell = pool.take((each) => each.stamp === stamp) ?? { ...startKeptShell(env, inherited), stamp };
    const result = await shell.run(command);
    pool.keep(shell);
    return result;
  };
}

export type KeptShells = ReturnType<typeof openKeptShells>;
