import { durationMs, FactoryError, type Site } from "@flywheel-factory/controller";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { type Names, namesOf } from "../wire/names.js";
import { openClient, requireServer, serverOptions } from "../wire/server.js";
import { openTrees, type Trees } from "../wire/trees.js";
import { sweepRefs } from "./job-refs.js";

/** The controller's way to its nodes. */
export interface Pool {
  readonly site: Site;
  readonly url: string;
  readonly client: Redis;
  readonly names: Names;
  readonly trees: Trees;
  readonly leaseMs: number;
  readonly waitMs: number;
  notice(line: string): void;
}

export type WithPool = <T>(use: (pool: Pool) => Promise<T>) => Promise<T>;

/** Lends one connection to all jobs, and closes it with the last, so that a program needs no step to end. */
export function lendPool(site: Site, notice: Pool["notice"]): WithPool {
  const { url, pool: name, git, lease, wait } = site.config.remote;
  if (!url) throw new FactoryError("config", "remote.url is not set", "flywheel config set remote.url redis://HOST");
  const fixed = { site, url, notice, names: namesOf(name), trees: openTrees(site.repo, git) };
  const times = { leaseMs: durationMs(lease), waitMs: durationMs(wait) };
  let open: { pool: Pool; ready: Promise<void> } | undefined;
  let users = 0;
  let hasWorked = false;

  function connect(url: string) {
    const pool = { ...fixed, ...times, client: openClient(serverOptions(url, site.env)) };
    const ready = requireServer(pool.client, url).then(
      async () => {
        if (!hasWorked) await sweepRefs(pool);
        hasWorked = true;
      },
      (error) => {
        // A server that has answered before is waited for. One that never has is more likely a mistake.
        if (!hasWorked) throw error;
      },
    );
    return { pool, ready };
  }

  return async (use) => {
    open ??= connect(url);
    const { pool, ready } = open;
    users++;
    try {
      await ready;
      return await use(pool);
    } finally {
      if (--users === 0) {
        open = undefined;
        pool.client.disconnect();
      }
    }
  };
}

/** Uses a node's queue, or that of all. It is not kept, since one that was made in an outage stays broken. */
export async function withQueue<T>(
  { client, names }: Pool,
  node: string | undefined,
  use: (queue: Queue) => Promise<T>,
) {
  await client.ping();
  const lean = { skipVersionCheck: true, skipMetasUpdate: true, skipWaitingForReady: true };
  const queue = new Queue(names.queue(node), { connection: client, prefix: names.prefix, ...lean });
  queue.on("error", () => {});
  try {
    return await use(queue);
  } finally {
    await queue.close();
  }
}
