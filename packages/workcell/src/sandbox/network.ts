import { randomInt } from "node:crypto";
import { createServer, type Socket } from "node:net";
import { ECOSYSTEMS, type Variables } from "@flywheel-factory/ecosystems";
import type { Network, Sandbox } from "./sandbox.js";

const LOOPBACK = /^(?:localhost|127\.0\.0\.1)(?::(\d+))?$/;

/**
 * Runs inside, and joins ports there to the proxy's socket: first the proxy's own, then those of the machine's services
 * that are allowed. It closes stdout once it listens. Under its own title, `pkill node` passes it over.
 */
const RELAY = `
process.title = "flywheel-relay";
const { connect, createServer } = require("net"), { pipeline } = require("stream");
const [socket, ...ports] = process.argv.slice(1);
const join = (a, b) => { pipeline(a, b, () => {}); pipeline(b, a, () => {}); };
const serve = (port, index) => new Promise((listening) => createServer({ allowHalfOpen: true }, (client) => {
  const proxy = connect({ path: socket, allowHalfOpen: true }).on("error", () => client.destroy());
  client.on("error", () => proxy.destroy());
  if (index === 0) return join(client, proxy);
  proxy.write("CONNECT localhost:" + port + " HTTP/1.1\\r\\n\\r\\n");
  proxy.once("data", (reply) => {
    if (!reply.includes(" 200 ")) return client.destroy();
    client.write(reply.subarray(reply.indexOf("\\r\\n\\r\\n") + 4));
    join(client, proxy);
  });
}).on("error", listening).listen(port, "127.0.0.1", listening));
Promise.all(ports.map(serve)).then(() => require("fs").closeSync(1));`;

const WITH_RELAY = `node=$1 relay=$2 socket=$3 ports=$4; shift 4
: "$(NODE_OPTIONS= "$node" -e "$relay" "$socket" $ports </dev/null 2>/dev/null &)"; exec "$@"`;

/** A command's only way out. */
export interface Gateway {
  /** The words that go before the command, inside the sandbox. */
  readonly prefix: readonly string[];
  readonly env: Variables;
  close(): void;
}

/** Starts a proxy on a socket, for one command. */
export function openGateway({ hosts, onRefused }: Network, socket: string, env: Variables): Gateway {
  const local = hosts.flatMap((host) => (LOOPBACK.test(host) ? [LOOPBACK.exec(host)?.[1]] : []));
  const patterns = [
    ...hosts,
    ...local.flatMap((port) => ["localhost", "127.0.0.1"].map((name) => (port ? `${name}:${port}` : name))),
  ];
  // Most runs have an open network, and do not pay for loading it.
  const proxy = import("./proxy.js").then(({ createProxy }) => createProxy({ hosts: patterns, onRefused }, env));
  const clients = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, async (client) => {
    clients.add(client.on("error", () => {}).once("close", () => clients.delete(client)));
    (await proxy).emit("connection", client);
  });
  // Without its socket the command reaches nothing, which is safe.
  server.on("error", () => {}).listen(socket);

  // On macOS all commands share the machine's ports, and reach its services without a relay.
  const isShared = process.platform === "darwin";
  const port = isShared ? randomInt(10_000, 20_000) : 3128;
  const ports = new Set([port, ...(isShared ? [] : local.flatMap((each) => each ?? []))]);
  const direct = local.includes(undefined) ? "" : "localhost,127.0.0.1,::1";
  const url = `http://127.0.0.1:${port}`;
  const told = Object.entries({ HTTP_PROXY: url, HTTPS_PROXY: url, ALL_PROXY: undefined, NO_PROXY: direct });
  return {
    prefix: ["/bin/sh", "-c", WITH_RELAY, "sh", process.execPath, RELAY, socket, [...ports].join(" ")],
    env: Object.assign(
      Object.fromEntries(told.flatMap(([name, value]) => [name, name.toLowerCase()].map((each) => [each, value]))),
      ...ECOSYSTEMS.map(({ registry }) => registry.proxyVariables?.(port, env)),
    ),
    close() {
      server.close();
      for (const client of clients) client.destroy();
    },
  };
}

const MOST_NOTED = 20;

/** The same sandbox, and the set in which it notes the hosts that it refuses. */
export function notingRefusals(sandbox: Sandbox | undefined) {
  const refused = new Set<string>();
  const network = sandbox?.network;
  if (!network) return { sandbox, refused };
  const onRefused = (host: string) => {
    if (refused.size < MOST_NOTED) refused.add(host);
    network.onRefused?.(host);
  };
  return { sandbox: { ...sandbox, network: { ...network, onRefused } }, refused };
}
