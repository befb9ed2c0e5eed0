import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createFactory, createRepo, installPacked } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";

const project = join(import.meta.dirname, "../../..");

/** The source of an adapter that needs no package. It has the option `word`, and writes its unit's file. */
const adapter = (name, more = "") => `({
  name: "${name}", apiVersion: 1,
  capabilities: { resume: false, liveUsage: false, cost: true, readOnly: false, schema: false },
  options: { shape: { word: null }, safeParse: (data) => ({ success: true, data }) },
  statePaths: () => [], probe: async () => ({ ok: true }),
  async *run({ prompt }, host) {
    const agent = host.spawn({ command: "/bin/sh", args: ["-c", 'echo > "$FLYWHEEL_TASK.txt"'] });
    agent.stdin.end(prompt);
    yield { kind: "end", reason: (await agent.exit) === 0 ? "stop" : "error" };
  }, ${more} })`;

const esm = (name, more) => `export default ${adapter(name, more)}`;

const packageAt = (folder, name, source, manifest = {}) => ({
  [`${folder}/package.json`]: JSON.stringify({ name, version: "1.2.3", type: "module", main: "main.js", ...manifest }),
  [`${folder}/main.js`]: source,
});

/** Files as npm lays them out. A plugin with no source is only declared. */
function installed(plugins) {
  const names = Object.keys(plugins).map((name) => [name, "^1.0.0"]);
  const manifest = {
    dependencies: Object.fromEntries(names.slice(0, 1)),
    devDependencies: Object.fromEntries(names.slice(1)),
  };
  const packages = Object.entries(plugins).map(
    ([name, given]) => given && packageAt(`node_modules/${name}`, name, ...[given].flat()),
  );
  return Object.assign({ "package.json": `\ufeff${JSON.stringify(manifest)}` }, ...packages);
}

async function json({ start }, args, options) {
  const { stdout } = await start([...args, "--json"], options);
  return JSON.parse(stdout);
}

const pluginsOf = ({ adapters }) => adapters.filter(({ origin }) => origin !== "built-in");

test("plugins of every module format load, and each broken one is named with its cause", async () => {
  const cli = cliIn(createRepo({ "src/keep": "" }), { FLYWHEEL_PLUGIN_TIMEOUT: "1s" });
  const broken = {
    throws: ['throw new Error("no licence")', "failed to load: no licence"],
    syntax: ["export default {", "failed to load: Unexpected end"],
    needy: ['import "left-out"', "Cannot find package 'left-out'"],
    waits: ["setInterval(() => {}, 1000); await new Promise(() => {})", "still loading after 1 s"],
    spins: ["while (true);", "still loading after 1 s"],
    exits: ["process.exit(0)", "called process.exit(0)"],
    absent: [undefined, "is not installed"],
    empty: ["export const adapter = {}", "nothing where an adapter should be"],
    shape: [esm("shape", "run: 1"), "run must be a function"],
    future: [esm("future", "apiVersion: 2"), "apiVersion is 2"],
    claude: [esm("claude"), '"claude", as a built-in adapter does'],
    twin: [esm("plain"), '"plain", as flywheel-adapter-plain does'],
  };
  cli.write(
    installed({
      "flywheel-adapter-plain": `console.log("hello"); ${esm("plain")}`,
      ...Object.fromEntries(Object.entries(broken).map(([name, [source]]) => [`flywheel-adapter-${name}`, source])),
      "@acme/flywheel-adapter-x": [`await 0; ${esm("awaits")}`, { main: undefined, exports: { import: "./main.js" } }],
      "flywheel-adapter-cjs": [
        `module.exports = ${adapter("cjs")}`,
        { type: undefined, exports: { require: "./main.js" } },
      ],
      "flywheel-adapter-tsc": [`exports.default = ${adapter("tsc")}`, { type: "commonjs" }],
      "not-flywheel-adapter-other": esm("other"),
    }),
  );
  const listed = await json(cli, ["adapters"], { cwd: join(cli.dir, "src") });
  expect(pluginsOf(listed).map(({ name }) => name)).toEqual(["plain", "awaits", "cjs", "tsc"]);
  expect(pluginsOf(listed)[1]).toEqual({
    name: "awaits",
    origin: "repository",
    package: "@acme/flywheel-adapter-x",
    version: "1.2.3",
    capabilities: { resume: false, liveUsage: false, cost: true, readOnly: false, schema: false },
  });
  expect(listed.failed).toMatchObject(
    Object.entries(broken).map(([name, [, cause]]) => ({
      package: `flywheel-adapter-${name}`,
      problem: expect.stringContaining(cause),
      fix: expect.stringContaining(cli.dir),
    })),
  );

  cli.write({ "package.json": '{"dependencies": {"flywheel-adapter-plain": "1",}}' });
  const { exitCode, stdout } = await cli.flywheel("adapters");
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^claude +built-in +\d\S+ +resume /m);
  expect(stdout).toMatch(/^failed: the plugin flywheel-adapter-plain .*JSON.*\n {2}fix: correct .*package.json/m);
});

test("every command sees a plugin, also from a cell, and a broken one stops only its own workers", async () => {
  const cli = cliIn(createRepo({ ".gitignore": "node_modules\npackage.json\n" }));
  const { flywheel, write, dir } = cli;
  const plugins = { "flywheel-adapter-good": esm("good"), "flywheel-adapter-bad": esm("bad") };
  write(installed(plugins));
  cli.addBrief("a");
  for (const command of [
    "init --ignore --adapter good",
    "config set word hello",
    "lint .flywheel/briefs/a.txt",
    "log --task a --kind planned --brief .flywheel/briefs/a.txt",
  ]) {
    expect(await flywheel(...command.split(" "))).toMatchObject({ exitCode: 0 });
  }

  write(installed({ ...plugins, "flywheel-adapter-bad": 'throw new Error("no licence")' }));
  const workers = ["good", "bad", "unlike"].map((name) => ({
    name,
    adapter: name,
    [`${name === "good" ? "word" : name}`]: 1,
  }));
  write({ ".flywheel/config.json": JSON.stringify({ workers }) });
  const cause = "the plugin flywheel-adapter-bad failed to load: no licence";
  const { error } = await json(cli, ["run", "a", "--worktree", "--worker", "bad"]);
  expect(error).toMatchObject({ message: `worker bad cannot run: ${cause}`, fix: expect.stringContaining("upgrade") });
  expect(await flywheel("run", "a", "--worktree")).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining(cause),
  });

  const { checks } = await json(cli, ["doctor"], { cwd: realpathSync(join(dir, ".flywheel/worktrees/a")) });
  expect(checks.filter(({ name }) => ["agent", "plugin"].includes(name))).toMatchObject([
    { status: "ok", detail: "worker good: good" },
    { status: "fail", detail: expect.stringContaining(cause) },
    { status: "fail", detail: expect.stringContaining(`"unlike", perhaps because ${cause}`) },
    { status: "warn", detail: cause },
  ]);
  expect(await flywheel("status")).toMatchObject({ exitCode: 0, stderr: "" });
});

test("a user installs, links and removes plugins, and one that does not load changes nothing", async () => {
  const repo = createRepo();
  const cli = cliIn(repo, { npm_config_offline: "true" });
  const { flywheel, write, env, dir, outside } = cli;
  const elsewhere = async () => pluginsOf(await json(cli, ["adapters"], { cwd: outside }));
  write({
    ...packageAt("my one", "@me/flywheel-adapter-one", `import "unpublished"; ${esm("one")}`, {
      dependencies: { unpublished: "^1.0.0" },
    }),
    ...packageAt("lib", "unpublished", ""),
    ...packageAt("two", "flywheel-adapter-two", esm("two")),
    ...packageAt("worse", "@me/flywheel-adapter-one", esm("claude")),
  });
  expect((await flywheel("plugins", "install", "./my one", "--with", "./lib")).all).toContain("the adapter one");
  for (const folder of ["my one", "lib"]) rmSync(join(dir, folder), { recursive: true });
  expect((await flywheel("plugins", "link", "two")).all).toContain("the adapter two");
  write({ "two/main.js": esm("edited") });

  for (const [code, args, said] of [
    [1, ["link", "worse"], "nothing was changed"],
    [2, ["link", "nowhere"], "has no package.json"],
    [2, ["install", "acme@1"], "flywheel-adapter-NAME"],
    [2, ["install", ""], "empty"],
    [2, ["install", "gone.tgz"], "nothing at gone.tgz"],
    [1, ["install", "flywheel-adapter-uncached"], "npm could not install flywheel-adapter-uncached: code ENOTCACHED"],
    [2, ["uninstall", "flywheel-adapter-tow"], 'did you mean "flywheel-adapter-two"?'],
  ]) {
    expect(await flywheel("plugins", ...args)).toMatchObject({ exitCode: code, stderr: expect.stringContaining(said) });
  }
  expect(await elsewhere()).toMatchObject([
    { name: "one", origin: "user", version: "1.2.3" },
    { name: "edited", origin: "link" },
  ]);

  write(installed({ "flywheel-adapter-two": esm("pinned") }));
  expect(pluginsOf(await json(cli, ["adapters"])).map(({ name }) => name)).toEqual(["pinned", "one"]);
  expect((await json(cli, ["plugins", "list"])).map(({ origin }) => origin)).toEqual(["repository", "user", "link"]);

  for (const name of ["@me/flywheel-adapter-one", "flywheel-adapter-two"]) await flywheel("plugins", "uninstall", name);
  expect(readdirSync(join(env.HOME, ".local/share/flywheel/plugins"))).toEqual([]);
  expect(existsSync(join(dir, "two/main.js"))).toBe(true);
});

test("adapters test fails a broken adapter, and gives it no key unless it is live", async () => {
  const cli = cliIn(createRepo(), { ACME_KEY: "dummy" });
  const run = 'async *run() { throw new Error("key: " + process.env.ACME_KEY) }';
  cli.write(
    installed({ "flywheel-adapter-rash": esm("rash", run), "flywheel-adapter-old": esm("old", "apiVersion: 0") }),
  );
  const offline = await cli.flywheel("adapters", "test", "rash");
  expect(offline.exitCode).toBe(1);
  expect(offline.stdout).toMatch(/^fail {2}garbage .*key: undefined\n +fix: /m);
  expect((await cli.flywheel("adapters", "test", "rash", "--live")).stdout).toMatch(/^fail {2}live-run .*key: dummy/m);
  expect((await cli.flywheel("adapters", "test", "old")).stderr).toContain("apiVersion is 0");
  expect((await cli.flywheel("adapters", "test", "rsh")).stderr).toContain('did you mean "rash"?');
  expect((await cli.flywheel("adapters", "test", "rash", "--options", "{word:1}")).stderr).toContain("a JSON object");
});

test("init picks the first agent that is installed", async () => {
  const cli = cliIn(createRepo());
  const pick = async () => {
    await cli.flywheel("init", "--force");
    return JSON.parse(cli.read(".flywheel/config.json")).workers[0].adapter;
  };
  expect(await pick()).toBe("claude");
  const known = (await json(cli, ["adapters"])).adapters.map(({ name }) => name);
  for (const name of ["pi", "codex", "opencode", "claude"].filter((name) => known.includes(name))) {
    writeFileSync(join(cli.env.PATH, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    expect(await pick()).toBe(name);
  }
});

test("the example is packed, installed elsewhere with pnpm, passes its checks and lands a unit", async (context) => {
  const factory = await createFactory({ worker: { adapter: "acme", command: undefined } });
  const { dir, outside, env, write, flywheel } = factory;
  const example = join(project, "examples/flywheel-adapter-acme");
  await execa("npm", ["pack", example], { cwd: outside, env, extendEnv: false });
  const devDependencies = { "flywheel-adapter-acme": "file:../flywheel-adapter-acme-1.0.0.tgz" };
  write({ "package.json": JSON.stringify({ devDependencies }) });
  await installPacked(dir, "adapters", context);

  const recording = join(example, "recording.jsonl");
  const script = `#!/bin/sh\ncat > "$NOTES/prompt"\necho hello > hello.txt\ncat <<'END'\n${readFileSync(recording)}END\n`;
  writeFileSync(join(env.PATH, "acme"), script, { mode: 0o755 });
  const { checks } = await json(factory, ["adapters", "test", "acme", "--recording", recording]);
  expect(new Set(checks.map(({ status }) => status))).toEqual(new Set(["pass"]));
  expect(readdirSync(factory.notes)).toEqual([]);

  factory.addBrief("hello");
  expect(await flywheel("drive")).toMatchObject({ exitCode: 0 });
  expect(factory.git("show", "main:hello.txt")).toBe("hello");
  expect(factory.events("finished")).toMatchObject([{ reason: "stop", session: "s1", cost: 0.75 }]);
  expect(readFileSync(join(factory.notes, "prompt"), "utf8")).toContain("Build hello");
});
