import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { WorkcellError } from "../error.js";
import type { Lock } from "../locks.js";
import { enclose, type Invocation } from "../sandbox/enclose.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { type Exit, toExit } from "./exit.js";
import { holdUntil } from "./sharing.js";

/** A whole environment. An undefined value is left out. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** A program to run under supervision. */
export interface SpawnRequest {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** The whole environment. `PWD` is set to `cwd`. */
  readonly env: Environment;
  /** Ends the process tree when it aborts. */
  readonly signal?: AbortSignal;
  /** Locks that stay held until the process tree is gone, even if this process dies first. */
  readonly holds?: readonly Lock[];
  /** Confines its writes. Under bubblewrap, death by a signal shows as the code 128 plus its number. */
  readonly sandbox?: Sandbox;
}

/**
 * Ends a process tree once its stdin closes. That is the only way in which a tree ends, so being killed takes the
 * same path as stopping on purpose. It has a session of its own, out of reach of the command's `kill 0`.
 * $1 is the variable that marks the tree's processes, by which Linux can find those that left the group.
 */
const WATCHDOG = `
trap '' HUP INT TERM
read -r leader || exit
read -r _
kill -s TERM -- "-$leader"
n=0
while kill -0 "$leader" && [ $((n += 1)) -le 40 ]; do sleep 0.025; done
kill -s KILL -- "-$leader"
n=0
while [ $((n += 1)) -le 200 ]; do
  if [ -e /proc/self/environ ]; then
    found=$(grep -lsF "$1" /proc/[0-9]*/environ)
    [ -n "$found" ] || break
    for file in $found; do pid=\${file#/proc/}; kill -s KILL "\${pid%/environ}"; done
  else
    kill -s 0 -- "-$leader" || break
  fi
  sleep 0.005
done
`;

/** Reports its own pid to the watchdog before the command starts, so that there is no unwatched instant. */
const LAUNCHER = 'echo $$ >&3; cd "$1" || exit 127; shift; unset OLDPWD; exec "$@" 3>&-';

interface ProcessTree {
  readonly leader: ChildProcess & { readonly pid: number };
  readonly exit: Promise<Exit>;
  stop(): void;
}

/** Starts a command in its own process group, with a watchdog beside it. */
export function startProcessTree(request: SpawnRequest, stdio: readonly ("pipe" | "ignore" | number)[]): ProcessTree {
  const { command, signal, sandbox, holds = [] } = request;
  const cwd = resolve(request.cwd);
  const plain: Invocation = { argv: [command, ...request.args], env: request.env };
  const { argv, env, tidy } = sandbox ? enclose(plain, cwd, sandbox) : plain;
  // The name is what is unique, so that a tree started inside another carries both marks.
  const marker = `FLYWHEEL_TREE_${randomUUID().replaceAll("-", "")}`;
  const watchdog = startShell(command, [WATCHDOG, "flywheel-watchdog", marker], {
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    stdio: ["pipe", "ignore", "ignore", ...holds.map((lock) => lock.fd)],
  });
  const stop = () => void watchdog.stdin?.destroy();
  try {
    const leader = startShell(command, [LAUNCHER, "sh", cwd, ...argv], {
      env: { ...env, PWD: cwd, [marker]: "1" },
      stdio: [...stdio, watchdog.stdin],
    });
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    const exit = Promise.all([exitOf(leader).finally(stop), exitOf(watchdog)]).then(async ([leaderExit]) => {
      signal?.removeEventListener("abort", stop);
      await tidy?.();
      return leaderExit;
    });
    holdUntil(holds, exit);
    return { leader, exit, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

function startShell(command: string, scriptAndArgs: readonly string[], options: SpawnOptions): ProcessTree["leader"] {
  const refusal = (cause: string, fix: string) => new WorkcellError("cell", `cannot start ${command}: ${cause}`, fix);
  let child: ChildProcess;
  try {
    child = spawn("/bin/sh", ["-c", ...scriptAndArgs], { ...options, cwd: "/", detached: true });
  } catch (error) {
    throw refusal((error as Error).message, "shorten its arguments and environment, and keep NUL bytes out of them");
  }
  // Node reports a failed spawn twice: at once, with a missing pid, and later with this event.
  child.on("error", () => {});
  if (child.pid === undefined) throw refusal("the system has no process or descriptor left", "run fewer units at once");
  return child as ProcessTree["leader"];
}

const exitOf = (child: ChildProcess): Promise<Exit> =>
  new Promise((settle) => child.once("exit", (code, signal) => settle(toExit(code, signal))));
