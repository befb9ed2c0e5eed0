import { once } from "node:events";
import { createServer } from "node:http";
import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { landedTasks, WRITE } from "./drive-kit.js";

beforeEach(requireSandbox);

/** Asks for a URL through the proxy that the environment names, as curl and package managers do. */
const GET = `const { hostname, port } = new URL(process.env.HTTP_PROXY);
require("http").get({ hostname, port, path: process.argv[2] }, ({ statusCode }) => process.exit(statusCode === 200 ? 0 : 1));`;

/** A server on loopback. It is the owner's proxy too, so no request leaves the machine. */
async function startServer() {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url)))).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return { asked, host: `127.0.0.1:${server.address().port}` };
}

async function setUp(network, script = WRITE) {
  const server = await startServer();
  const factory = await createFactory({
    files: { "get.cjs": GET },
    script,
    config: { sandbox: { network } },
    env: { HTTP_PROXY: `http://${server.host}` },
  });
  return { ...factory, ...server, inbox: async () => (await factory.flywheel("inbox")).stdout };
}

test("a list lets through its hosts, the registries and the agent's provider, and a gate has no provider", async () => {
  const hosts = ["docs.listed.example", "pypi.org", "api.openai.com", "other.example", "listed.example.other.example"];
  const tryAll = (who) => `for host in ${hosts.join(" ")}; do node get.cjs http://$host/${who}; done; true`;
  const factory = await setUp(["*.listed.example"], `${tryAll("worker")}; ${WRITE}`);
  factory.addBrief("a", { gate: tryAll("gate") });
  await factory.flywheel("drive");
  const reached = (who) => factory.asked.filter((url) => url.endsWith(who)).map((url) => new URL(url).host);
  expect([reached("worker"), reached("gate")]).toEqual([hosts.slice(0, 3), hosts.slice(0, 2)]);
  expect(factory.events("finished")).toMatchObject([{ refused_hosts: hosts.slice(3) }]);
});

test("a host that a gate is refused is named in the inbox, and spends no attempt", async () => {
  const factory = await setUp([]);
  factory.addBrief("a", { gate: "test -f a.txt && node get.cjs http://api.example/" });
  await factory.flywheel("drive");
  expect(await factory.inbox()).toContain("add api.example to sandbox.network");
  await factory.flywheel("config", "set", "sandbox.network", "api.example");
  await factory.flywheel("drive");
  expect([landedTasks(factory), factory.events("dispatched").length]).toEqual([["a"], 1]);
});

test("a stranger's text gets the list unless the config opens the network", async () => {
  const factory = await setUp(undefined, `node get.cjs "http://api.example/$FLYWHEEL_TASK" && ${WRITE}`);
  factory.addBrief("mine");
  factory.addBrief("theirs", { source: "https://forge.example/issues/1" });
  await factory.flywheel("drive");
  expect([landedTasks(factory), factory.asked]).toEqual([["mine"], ["http://api.example/mine"]]);
  expect(await factory.inbox()).toContain("refused: api.example; to allow a host, add it to sandbox.network");
  expect(factory.events("dispatched")).toHaveLength(2);

  await factory.flywheel("config", "set", "sandbox.network", "open");
  await factory.flywheel("retry", "theirs");
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["mine", "theirs"]);
});

describe.runIf(process.platform === "linux")("under a list", () => {
  test("a program that ignores the proxy reaches its own server and the listed ports, and no other", async () => {
    const [listed, other] = [await startServer(), await startServer()];
    const factory = await setUp([listed.host]);
    const fetches = (host) => `NODE_USE_ENV_PROXY= node -e 'fetch("http://${host}/")'`;
    const serves = `node -e 'http.createServer((_, reply) => reply.end()).listen(8080, () => fetch("http://localhost:8080").then(() => process.exit()))'`;
    factory.addBrief("a", { gate: [fetches(listed.host), `! ${fetches(other.host)}`, serves] });
    const { all } = await factory.flywheel("drive");
    expect([landedTasks(factory), listed.asked, other.asked], all).toEqual([["a"], ["/"], []]);
  });
});

test("what is no host is refused when it is set", async () => {
  const { all, exitCode } = await (await createFactory()).flywheel(
    "config",
    "set",
    "sandbox.network",
    "https://example.com/",
  );
  expect([exitCode === 0, all]).toEqual([false, expect.stringContaining("example.com, *.example.com")]);
});
