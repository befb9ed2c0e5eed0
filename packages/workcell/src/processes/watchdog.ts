import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import type { Lock } from "../locks.js";
import { openIdlePool } from "./idle-pool.js";
import { exitOf, startShell } from "./start-shell.js";

/** Prints the pids of the processes that have the variable $1, where there is no /proc to read, as on macOS. */
export const MARKED_BY_PS = `ps axeww -o pid= -o command= | awk -v name="$1" 'index($0, name "=") { print $1 }'`;

/**
 * Ends a process tree once its stdin closes. That is the only way in which a tree is ended, so being killed takes the
 * same path as stopping on purpose. It has a session of its own, out of reach of the command's `kill 0`. One line names
 * the tree's leader, and another says that the tree has gone by itself.
 * $1 is the variable that marks the tree's processes, by which those that left the group are found.
 */
const WATCHDOG = `
trap '' HUP INT TERM
while read -r leader || exit; read -r _; do :; done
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
    found=$(${MARKED_BY_PS})
    [ -n "$found" ] || kill -s 0 -- "-$leader" || break
    for pid in $found; do kill -s KILL "$pid"; done
  fi
  sleep 0.005
done
`;

/** Watches one process tree at a time. */
export interface Watchdog {
  /** Where the leader writes its pid. */
  readonly lifeline: Socket;
  /** The variable to mark the tree's processes with. */
  readonly marker: string;
  isAlive(): boolean;
  /** Ends the tree, and settles when it is gone. */
  end(): Promise<unknown>;
}

/** Starts a watchdog that keeps `holds` locked until it has ended its tree. */
export function startWatchdog(command: string, holds: readonly Lock[]): Watchdog {
  // The name is what is unique, so that a tree started inside another carries both marks.
  const marker = `FLYWHEEL_TREE_${randomUUID().replaceAll("-", "")}`;
  const child = startShell(command, [WATCHDOG, "flywheel-watchdog", marker], {
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    stdio: ["pipe", "ignore", "ignore", ...holds.map((lock) => lock.fd)],
  });
  const lifeline = (child.stdin as Socket).on("error", () => {});
  const exit = exitOf(child);
  // Only its tree, or the wait for that to end, may keep this process alive.
  for (const handle of [child, lifeline]) handle.unref();
  return {
    lifeline,
    marker,
    isAlive: () => !lifeline.destroyed,
    end() {
      child.ref();
      lifeline.destroy();
      return exit;
    },
  };
}

const spares = openIdlePool<Watchdog>();

/** A watchdog that holds no lock, and so can be used again. */
export const borrowWatchdog = (command: string): Watchdog => spares.take() ?? startWatchdog(command, []);

/** Takes back a borrowed watchdog, whose tree has left no process. */
export function returnWatchdog(watchdog: Watchdog): void {
  watchdog.lifeline.write("\n");
  spares.keep(watchdog);
}
