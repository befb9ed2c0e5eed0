import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installPacked, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";
import { remoteFactory } from "./remote-kit.js";

const PACKAGES = join(import.meta.dirname, "../..");
const LIBRARIES = readdirSync(PACKAGES).filter((name) => name !== "cli");

/** What each sample of a README prints, in the repository below. */
const PRINTS = {
  adapters: [/^claude .*npm install.*\nsim /s],
  agents: [/^stop HELLO$/],
  brief: [/^Say hello\n\[\]\ntrue\nundefined\nsrc\/$/],
  ecosystems: [],
  forge: [/^gitlab acme\/web\/shop$/],
  gauges: [/^true pass \[\] \[\]$/, /^\[\]$/, /^[0-9a-f]{40}$/],
  workcell: [/^\{ code: 0 \}$/],
  landing: [/^\{ kind: 'moved' \}$/],
  ledger: [/^1 deploy$/, /landed: 0.* true$/s],
  controller: [/a inspected\n.*task: 'a',.*status: 'passed'/s],
  tui: [/a planned/],
};

/** Installs the packed libraries outside the workspace, and gives the files of each one's samples. */
async function installSamples(context) {
  const project = tempDir();
  const dependencies = Object.fromEntries(LIBRARIES.map((name) => [`@flywheel-factory/${name}`, "*"]));
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", dependencies }));
  await installPacked(project, LIBRARIES, context);
  return (name) =>
    [...readFileSync(join(PACKAGES, name, "README.md"), "utf8").matchAll(/^```js\n(.*?)^```$/gms)].map(
      ([, code], at) => {
        const path = join(project, `${name}-${at}.js`);
        writeFileSync(path, code);
        return path;
      },
    );
}

test("every sample in a library's README runs as it is written", async (context) => {
  expect([...Object.keys(PRINTS), "remote"].sort()).toEqual(LIBRARIES);
  const samplesOf = await installSamples(context);
  const factory = await plannedFactory(["a"], { files: { "package.json": '{ "scripts": { "test": "true" } }' } });
  const commit = (path) => {
    factory.write({ [path]: "" });
    factory.git("add", path);
    factory.git("commit", "-qm", `Add ${path}`);
  };
  factory.git("checkout", "-qb", "topic");
  commit("src/topic.js");
  factory.git("checkout", "-q", "main");
  commit("src/main.js");

  const node = execa({ extendEnv: false, env: factory.env, cwd: factory.dir });
  for (const [name, prints] of Object.entries(PRINTS)) {
    const printed = [];
    for (const path of samplesOf(name)) printed.push((await node`node ${path}`).stdout);
    expect(printed, name).toEqual(prints.map((pattern) => expect.stringMatching(pattern)));
  }

  const remote = await remoteFactory(context, ["b"]);
  const [controller, server] = samplesOf("remote");
  const cwd = join(remote.outside, "node");
  remote.git("clone", "--quiet", remote.origin, cwd);
  const serving = node({ env: remote.env, cwd, reject: false })`node ${server} ${remote.url}`;
  onTestFinished(() => void serving.kill("SIGKILL"));
  await node({ env: remote.env, cwd: remote.dir })`node ${controller}`;
  serving.kill("SIGTERM");
  expect(await serving).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("is ready") });
  expect(remote.git("show", "main:b.txt")).toBe("done");
}, 240_000);
