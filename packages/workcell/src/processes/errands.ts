import { type Errand, startErrandShell } from "./errand-shell.js";
import { openIdlePool } from "./idle-pool.js";

/** A shell, and the environment that it was started with. */
type Stamped = ReturnType<typeof startErrandShell> & { readonly stamp: string };

/** Runs errands in shells that are kept at hand, as many as run at once. Each inherits these descriptors. */
export function openErrands(inherited: readonly number[] = []) {
  const pool = openIdlePool<Stamped>();
  return async (errand: Errand, env: NodeJS.ProcessEnv) => {
    const stamp = JSON.stringify(env);
    const shell = pool.take((each) => each.stamp === stamp) ?? { ...startErrandShell(env, inherited), stamp };
    const result = await shell.run(errand);
    pool.keep(shell);
    return result;
  };
}

export type Errands = ReturnType<typeof openErrands>;
