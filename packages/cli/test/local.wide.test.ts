import { once } from "node:events";
import { createServer } from "node:http";
import { delimiter } from "node:path";
import { cliIn, createFactory, createRepo, requireSandbox, tempDir } from "@flywheel-factory/testing";
import { pinnedAgent, requirePinned, startModelServer } from "@flywheel-factory/testing/agents";
import { expect, onTestFinished, test } from "vitest";

test("init --local sets up OpenCode on a server's only model, and doctor --live finds that it works", async (context) => {
  requirePinned("opencode", context);
  requireSandbox(context);
  const server = await startModelServer(({ turns, toolResults }) => {
    const content = /[\da-f]{8}(?=\n)/.exec(toolResults[0]?.text.split("<content>")[1])?.[0];
    return [
      { tool: "Read", input: { file_path: "flywheel-check-given.txt" } },
      { tool: "Write", input: { file_path: "flywheel-check-written.txt", content } },
      { tool: "Bash", input: { command: "sh flywheel-check.sh" } },
      { text: "done" },
    ][turns];
  });
  const cli = cliIn(createRepo({ "README.md": "" }));
  // Its provider goes to another home, so that only the one which init writes can be used.
  const { bin, ...pinned } = pinnedAgent("opencode", server, tempDir());
  const env = { ...pinned.env, PATH: [bin, cli.env.PATH].join(delimiter) };

  const made = await cli.start(["init", "--local", "--local-url", `127.0.0.1:${server.port}`], { env });
  expect(made.stdout, made.all).toContain("worker local: opencode local/m, 1 at once");
  const { exitCode, stdout } = await cli.start(["doctor", "--live"], { env });
  expect(stdout).toMatch(
    /^ok +live +worker local read a file, wrote one and ran a command \(cost: \$0.0000, for 4440 tokens/m,
  );
  expect([exitCode, cli.events().length]).toEqual([0, 1]);
});

test("doctor --live believes no report, and shows an agent's own words", async () => {
  const workers = [
    { name: "boaster", adapter: "command", command: "sh flywheel-check.sh; echo done" },
    { name: "broke", adapter: "command", command: "echo Error 9031 >&2; exit 1" },
  ];
  const { exitCode, stdout } = await (await createFactory({ config: { workers } })).flywheel("doctor", "--live");
  expect(stdout).toMatch(
    /^fail +live +worker boaster did not write a file, or show that it read a file \(cost: unknown/m,
  );
  expect(stdout).toMatch(/^fail +live +worker broke ended error: exit 1: Error 9031/m);
  expect(exitCode).toBe(1);
});

test("init --local adds to a config that is there, and says what the server lacks", async () => {
  const data = [{ id: "small:latest", meta: { n_ctx: 4096 } }, { id: "large" }];
  const server = createServer((_, response) => response.end(JSON.stringify({ data }))).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const factory = await createFactory();
  const url = `http://127.0.0.1:${server.address().port}/v1/`;
  const init = async (...args) => (await factory.flywheel("init", "--local", ...args, "--local-url", url)).all;
  const workers = () =>
    JSON.parse(factory.read(".flywheel/config.json")).workers.map(({ name, model }) => model ?? name);

  expect(await init()).toMatch(/has small:latest, large.*init --local MODEL/s);
  expect(await init("small")).toMatch(/room for only 4096 tokens.*no unit goes to it yet/s);
  expect(workers()).toEqual(["default", "local/small:latest"]);
  server.close();
  expect(await init("--model", "large")).toContain("note: no model server answers");
  expect(workers()).toEqual(["default", "local/large"]);
});
