import { type Errand, startErrandShell } from "./errand-shell.js";

/** How long a shell waits for its next errand. */
const IDLE_MS = 15_000;

interface Idle {
  readonly shell: ReturnType<typeof startErrandShell>;
  /** The environment that it was started with. */
  readonly stamp: string;
  readonly timer: NodeJS.Timeout;
}

/** Runs errands in shells that are kept at hand, as many as run at once. Each inherits these descriptors. */
export function openErrands(inherited: readonly number[] = []) {
  const idle: Idle[] = [];

  function take(stamp: string) {
    for (let next = idle.pop(); next; next = idle.pop()) {
      clearTimeout(next.timer);
      if (next.stamp === stamp && next.shell.isAlive()) return next.shell;
      next.shell.end();
    }
    return undefined;
  }

  return async (errand: Errand, env: NodeJS.ProcessEnv) => {
    const stamp = JSON.stringify(env);
    const shell = take(stamp) ?? startErrandShell(env, inherited);
    const result = await shell.run(errand);
    const retire = () => {
      idle.splice(idle.indexOf(entry), 1);
      shell.end();
    };
    const entry: Idle = { shell, stamp, timer: setTimeout(retire, IDLE_MS).unref() };
    idle.push(entry);
    return result;
  };
}

export type Errands = ReturnType<typeof openErrands>;
