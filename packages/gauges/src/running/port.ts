import { randomInt } from "node:crypto";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Lock, tryLock } from "@flywheel-factory/workcell";
import { GaugeError } from "../error.js";

/** Below the ports that the system gives to outgoing connections, and spaced so that `PORT + 1` is no other gate's. */
const PORTS = { first: 20_000, step: 10, count: 1000 };

function isInUse(port: number): Promise<boolean> {
  return new Promise((settle) => {
    const server = createServer();
    server.once("error", ({ code }: NodeJS.ErrnoException) => settle(code === "EADDRINUSE"));
    server.listen(port, "127.0.0.1", () => server.close(() => settle(false)));
  });
}

/** A port that nothing listens on. No other gate of this user's gets it while the lock is held. */
export async function reservePort(): Promise<{ readonly port: number; readonly lock: Lock }> {
  const start = randomInt(PORTS.count);
  for (let tried = 0; tried < PORTS.count; tried++) {
    const port = PORTS.first + ((start + tried) % PORTS.count) * PORTS.step;
    const lock = tryLock(join(tmpdir(), `flywheel-ports-${process.getuid?.()}`, String(port)));
    if (lock && !(await isInUse(port))) return { port, lock };
    lock?.release();
  }
  throw new GaugeError(`no port from ${PORTS.first} up is free for a gate`, "stop what listens there");
}
