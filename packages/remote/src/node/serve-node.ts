import { hash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { builtInAdapters } from "@flywheel-factory/adapters";
import { FactoryError, layoutOf, stateHome } from "@flywheel-factory/controller";
import { sandboxWarning } from "@flywheel-factory/controller/internal";
import { cellEnvironment, type Environment, openCells, openRepository, tryLock } from "@flywheel-factory/workcell";
import { Worker } from "bullmq";
import pLimit from "p-limit";
import type { Job } from "../wire/job.js";
import { namesOf } from "../wire/names.js";
import { openClient, requireServer, type ServerOptions, serverOptions } from "../wire/server.js";
import { openTrees } from "../wire/trees.js";
import type { Node } from "./node.js";
import { logsOf, takeJob } from "./take-job.js";

const PRESENCE_MS = 10_000;
const RETRY_MS = 500;

/** Where a node works, and for whom. */
export interface NodeOptions {
  /** A folder in a clone of the factory's repository. */
  readonly dir: string;
  readonly url: string;
  readonly pool?: string;
  /** The git remote that trees travel through. By default `origin`. */
  readonly git?: string;
  /** By default the host's. A node finds its cells and its sessions again by it. */
  readonly name?: string;
  /** How many jobs it runs at once. By default one. */
  readonly slots?: number;
  readonly adapters?: Node["adapters"];
  readonly env?: Environment;
  readonly signal: AbortSignal;
  onNotice?(line: string): void;
}

function requireName(what: string, name: string): string {
  if (/^[a-z0-9][a-z0-9-]{0,99}$/.test(name)) return name;
  throw new FactoryError(
    "usage",
    `"${name}" cannot name a ${what}`,
    "use up to 100 lower-case letters, digits and dashes",
  );
}

async function work(node: Node, server: ServerOptions): Promise<void> {
  const { client, names, name, signal, notice } = node;
  const announce = () =>
    Promise.allSettled([name, undefined].map((each) => client.set(names.presence(each), name, "PX", PRESENCE_MS)));
  const timer = setInterval(announce, PRESENCE_MS / 5);
  client.on("ready", announce);
  await announce();

  const running = new Set<Promise<void>>();
  function take({ data }: { data: Job }): Promise<void> {
    const job = takeJob(node, data).finally(() => running.delete(job));
    running.add(job);
    return job;
  }
  const workers = [undefined, name].map((owner) =>
    new Worker<Job>(names.queue(owner), take, {
      connection: { ...server, maxRetriesPerRequest: null },
      prefix: names.prefix,
      concurrency: node.slots.concurrency,
      runRetryDelay: RETRY_MS,
      // A lock also runs out while the server is down, so whether a job runs again is the controller's to say.
      maxStalledCount: 0,
    })
      .on("error", () => {})
      .on("failed", (_job, error) => notice(`a job was dropped: ${error.message}`)),
  );
  let isAway = false;
  const tell = (away: boolean) => {
    if (away !== isAway) notice(away ? "the server is away; waiting" : "the server is back");
    isAway = away;
  };
  client.on("reconnecting", () => tell(true)).on("ready", () => tell(false));
  notice(`node ${name} is ready for ${node.slots.concurrency} at a time`);

  if (!signal.aborted) await once(signal, "abort");
  clearInterval(timer);
  await Promise.allSettled([client.del(names.presence(name)), ...workers.map((worker) => worker.close(true))]);
  await Promise.allSettled(running);
}

/** Takes jobs until the signal aborts, and then hands back those that are running. */
export async function serveNode(options: NodeOptions): Promise<void> {
  const { url, signal, git = "origin", slots = 1, adapters = builtInAdapters, onNotice: notice = () => {} } = options;
  const env = cellEnvironment(options.env ?? process.env);
  const server = serverOptions(url, env);
  const pool = requireName("pool", options.pool ?? "default");
  const name = requireName(
    "node",
    options.name ??
      hostname()
        .toLowerCase()
        .replace(/[^a-z0-9]/g, "-"),
  );
  const repo = await openRepository(options.dir);
  const cellsHome = join(stateHome(env), `node-${name}-${hash("sha256", `${repo.root}\0${pool}`).slice(0, 12)}`);
  const lock = tryLock(join(cellsHome, "node.lock"));
  if (!lock) throw new FactoryError("usage", `node ${name} is running here already`, "give this one another --name");

  const client = openClient(server);
  try {
    await requireServer(client, url);
    const node: Node = {
      ...{ name, client, repo, env, cellsHome, adapters, signal, notice },
      ...{ names: namesOf(pool), trees: openTrees(repo, git), cells: openCells(repo, cellsHome) },
      ...{ layout: layoutOf(repo.root), slots: pLimit(slots), turnsDir: join(cellsHome, "turns"), working: new Set() },
    };
    await node.trees.list(node.names.jobRefs);
    rmSync(logsOf(node), { recursive: true, force: true });
    const warning = sandboxWarning({ ...node, config: { sandbox: { mode: "auto", writable: [], allow: [] } } });
    if (warning) notice(`warning: ${warning}`);
    await work(node, server);
  } finally {
    client.disconnect();
    lock.release();
  }
}
