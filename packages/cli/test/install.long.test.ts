import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bareEnvironment, createRepo, eventually, registryAccess, tempDir } from "@flywheel-factory/testing";
import { linkProgram } from "@flywheel-factory/testing/programs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));

/** Someone with an empty HOME, whose PATH has only the basic tools and an empty npm prefix. */
function newcomer(context) {
  const outside = tempDir();
  const prefix = join(outside, "prefix");
  const bare = bareEnvironment(outside);
  linkProgram(context, bare, "tmux");
  const env = { ...bare, PATH: [bare.PATH, join(prefix, "bin")].join(delimiter), TMPDIR: outside };
  const run = execa({ cwd: outside, env, extendEnv: false, all: true });
  const npm = (...args) => run("npm", args, { env: { ...env, ...registryAccess() } });
  return { outside, prefix, env, run, npm };
}

async function pack() {
  const { stdout } = await execa("pnpm", ["--silent", "tarballs", tempDir()], { cwd: ROOT, lines: true });
  return stdout.filter((line) => /^\/.*\.tgz$/.test(line));
}

/** Uses each part that is a file of its own: the demo, the skills, the MCP server and the factory view. */
async function expectWhole({ outside, env, run }) {
  expect((await run`flywheel --version`).stdout).toContain(manifestOf("packages/cli").version);
  const { stdout } = await run`flywheel demo`;
  expect(stdout).toContain("landed 5 of 5 on main");
  const cwd = /kept at (\S+)\./.exec(stdout)[1];

  await run`flywheel skills install --global`;
  expect(readdirSync(join(env.HOME, ".agents/skills"))).toEqual(readdirSync(join(ROOT, "skills")));

  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: "flywheel", args: ["mcp"], cwd, env }));
  onTestFinished(() => client.close());
  const { structuredContent } = await client.callTool({ name: "status", arguments: {} });
  expect(structuredContent.counts).toEqual({ landed: 5 });

  const tmux = (...args) => run("tmux", ["-S", join(outside, "socket"), ...args], { cwd });
  await tmux("new-session", "-d", "-x", "120", "-y", "40", 'flywheel factory; echo "left with $?"; sleep 600');
  onTestFinished(() => tmux("kill-server"));
  const shows = (text) => eventually(async () => expect((await tmux("capture-pane", "-p")).stdout).toMatch(text));
  await shows(/textkit/);
  await tmux("send-keys", "?");
  await shows(/quit/i);
  await tmux("send-keys", "C-c");
  await shows(/left with (0|130)/);
  return cwd;
}

test("the CLI's tarball installs alone, and the others add other machines to it", async (context) => {
  const user = newcomer(context);
  const tarballs = await pack();
  const install = (...files) => user.npm("install", "--global", "--prefix", user.prefix, ...files);
  await install(tarballs.find((path) => path.includes("factory-cli-")));
  const cwd = await expectWhole(user);
  const home = join(user.prefix, "lib/node_modules/@flywheel-factory/cli");
  expect(readFileSync(join(home, "LICENSE"), "utf8")).toContain("MIT");
  expect(readFileSync(join(home, "dist/flywheel.licenses.txt"), "utf8")).toMatch(/^@oclif\/core .*\n\n.*Permission/ms);

  // An address that is not a server's is refused by the package itself, before it connects to anything.
  const node = async () => (await user.run({ cwd, reject: false })`flywheel node --url nonsense`).all;
  expect(await node()).toContain("@flywheel-factory/remote, which is not installed");
  await install(...tarballs);
  expect(await node()).toMatch(/redis:\/\//);
});

test("a git URL installs a CLI that outlives the clone", async (context) => {
  const user = newcomer(context);
  const source = createRepo();
  source.git("fetch", "--quiet", "--depth=1", ROOT, "HEAD");
  source.git("reset", "--quiet", "--hard", "FETCH_HEAD");
  await user.npm("install", "--global", "--prefix", user.prefix, `git+${pathToFileURL(source.dir)}`);
  await expectWhole(user);
  expect((await user.run({ reject: false })`flywheel upgrade`).all).toContain("was built from a git URL");
});

test("a project installs the libraries' tarballs with npm, and every entry loads and has its types", async (context) => {
  const { outside, run, npm } = newcomer(context);
  const { devDependencies: tools } = manifestOf(".");
  writeFileSync(join(outside, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await npm("install", ...(await pack()), ...["typescript", "@types/node"].map((name) => `${name}@${tools[name]}`));

  const entries = readdirSync(join(ROOT, "packages")).flatMap((folder) => {
    const { name, exports = {} } = manifestOf(`packages/${folder}`);
    return Object.keys(exports).flatMap((path) => (/internal|\.json$/.test(path) ? [] : name + path.slice(1)));
  });
  expect(entries).toContain("@flywheel-factory/ledger/chain");
  const lines = entries.map((entry) => `console.log(Object.keys(await import("${entry}")).length > 0);`);
  const typed = `import type { Factory } from "@flywheel-factory/controller";
// @ts-expect-error A number is no branch, which the compiler sees only if the types have resolved.
export const drive = (factory: Factory) => factory.drive({ onto: 1 });`;
  writeFileSync(join(outside, "use.ts"), [typed, ...lines].join("\n"));
  await run`node node_modules/typescript/bin/tsc use.ts --strict --module nodenext --target es2023 --types node`;
  expect((await run`node use.js`).stdout.split("\n")).toEqual(entries.map(() => "true"));
});
