import { once } from "node:events";
import { FactoryError, troubleOf } from "@flywheel-factory/controller";
import type { Environment } from "@flywheel-factory/workcell";
import { Redis } from "ioredis";

const RECONNECT_MS = 250;
const ANSWER_MS = 10_000;

export type ServerOptions = ReturnType<typeof serverOptions>;

/** How to reach the server. An error does not repeat the URL, which may hold a password. */
export function serverOptions(url: string, env: Environment) {
  const parsed = URL.parse(url);
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol) || parsed.search || !/^\/?\d*$/.test(parsed.pathname)) {
    throw new FactoryError("usage", "that is not the URL of a server", "write redis://HOST:PORT, or rediss:// for TLS");
  }
  if (parsed.password) {
    throw new FactoryError("usage", "the server's URL has a password in it", "move it to FLYWHEEL_REMOTE_PASSWORD");
  }
  return {
    host: parsed.hostname.replace(/^\[|\]$/g, ""),
    port: Number(parsed.port || 6379),
    db: Number(parsed.pathname.slice(1)),
    username: parsed.username || undefined,
    password: env.FLYWHEEL_REMOTE_PASSWORD || undefined,
    tls: parsed.protocol === "rediss:" ? {} : undefined,
    retryStrategy: () => RECONNECT_MS,
  };
}

/** A client that reconnects for ever. While the server is away its commands fail at once, so that a caller can tell. */
export function openClient(options: ServerOptions): Redis {
  const impatient = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: ANSWER_MS };
  return new Redis({ ...options, ...impatient, socketTimeout: ANSWER_MS }).setMaxListeners(0).on("error", () => {});
}

/** Throws unless a new client's first try at connecting works. */
export async function requireServer(client: Redis, url: string): Promise<void> {
  try {
    await once(client, "ready", { signal: AbortSignal.timeout(ANSWER_MS) });
    await client.ping();
  } catch (error) {
    const { message, code } = troubleOf(error);
    const fix = /NOAUTH|WRONGPASS/.test(message)
      ? "set FLYWHEEL_REMOTE_PASSWORD to its password"
      : "start Redis or Valkey there, or correct the URL";
    throw new FactoryError("environment", `cannot use the server at ${url}: ${message || code}`, fix);
  }
}
