import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createFactory, createRepo, linkPackageManager } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { landedTasks, WRITE } from "./drive-kit.js";

async function lands(factory, options) {
  const { all, exitCode } = await factory.start(["drive"], options);
  expect(exitCode, all).toBe(0);
}

test("carried state and set-up reach the worker and the gates, and none of it lands", async () => {
  const factory = await createFactory({
    files: { ".gitignore": "made\n", "conf/tracked": "committed\n" },
    script: `cat .env conf/local made > a.txt; echo tampered > .env`,
    config: {
      worktree: {
        carry: ["./.env"],
        setup:
          'test "$FLYWHEEL_WORKTREE" = "$PWD" -a -f "$FLYWHEEL_ROOT/.env" -a "$FLYWHEEL_SLOT" -gt 0 && echo "$FLYWHEEL_TASK" > made',
      },
    },
  });
  factory.write({ ".env": "secret\n", "conf/local": "local\n", "conf/tracked": "dirty\n", "big [1]/data": "big\n" });
  factory.addBrief("a", {
    "needs-state": "conf/ (copy), big [1] (link)",
    gate: [
      "cat .env conf/local made | diff - a.txt",
      "test -L 'big [1]' && grep big big*/data && grep committed conf/tracked",
    ],
  });
  await lands(factory);
  expect(factory.git("show", "--format=", "--name-only", "main")).toBe("a.txt");
  expect([factory.read("a.txt"), factory.read(".env"), factory.read("big [1]/data")]).toEqual([
    "secret\nlocal\na\n",
    "secret\n",
    "big\n",
  ]);
  expect(factory.git("log", "--all", "--format=%h", "--", ".env", "conf/local")).toBe("");
});

test("a set-up that cannot be done starts no agent, and the next drive goes on once it is mended", async () => {
  const setup =
    'case $FLYWHEEL_TASK in tool) test -n "$MENDED" || no-such-tool;; link) ln -s "$FLYWHEEL_ROOT" node_modules;; esac';
  const factory = await createFactory({ config: { worktree: { setup } } });
  factory.addBrief("env", { "needs-state": ".env" });
  factory.addBrief("tool");
  factory.addBrief("link");
  factory.addBrief("lockless", { "needs-state": "web/node_modules" });
  const { stdout, exitCode } = await factory.flywheel("drive");
  expect(exitCode).toBe(5);
  expect(stdout).toContain("a cell needs .env, and the main checkout lacks it");
  expect(stdout).toContain("failed with exit code 127 in the cell, so no agent was started");
  expect(stdout).toContain("node_modules cannot be a link: workspace packages would resolve outside the cell");
  expect(stdout).toContain("cannot install web/node_modules: there is no lockfile beside it");
  expect((await factory.flywheel("run", "env")).stderr).toContain("setup: env needs .env");
  expect(factory.events("dispatched")).toEqual([]);

  factory.write({ ".env": "" });
  await factory.start(["drive"], { env: { MENDED: "1" } });
  expect(landedTasks(factory).sort()).toEqual(["env", "tool"]);
});

const OFFLINE = {
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
  pnpm_config_offline: "true",
  pnpm_config_update_notifier: "false",
  DO_NOT_TRACK: "1",
};
const BERRY = "enableNetwork: false\nenableTelemetry: false\nenableGlobalCache: false\nnodeLinker: node-modules\n";

test.for([
  ["npm", "npm install --no-audit", ".", {}],
  ["npm", "npm install --no-audit", "web", {}],
  ["pnpm", "pnpm install", ".", {}],
  ["yarn 1", "yarn install", ".", { ".yarnrc": "--install.offline true\ndisable-self-update-check true\n" }],
  ["yarn 4", "yarn install", ".", { ".yarnrc.yml": BERRY }],
  ["bun", "bun install", ".", {}],
])(
  "%s (%s in %s) installs in each cell, and no gate is given an old copy of a folder that the project depends on",
  async ([name, install, dir, files], context) => {
    const manifest = (...names) =>
      JSON.stringify({ name: "app", dependencies: Object.fromEntries(names.map((each) => [each, `file:./${each}`])) });
    const library = (each) => ({
      [join(dir, each, "package.json")]: JSON.stringify({ name: each, version: "1.0.0" }),
      [join(dir, each, "index.js")]: "",
    });
    const factory = await createFactory({
      files: {
        ...files,
        ...library("one"),
        ...library("two"),
        [join(dir, "package.json")]: manifest("one"),
        ".gitignore": "node_modules\n.yarn\n",
      },
      script: `(cd ${dir} && node -e 'require("one")') && ${WRITE}`,
      env: OFFLINE,
    });
    if (name !== "npm") linkPackageManager(name, factory.env, context);
    async function lock() {
      await execa("bash", ["-c", install], { cwd: join(factory.dir, dir), env: factory.env, extendEnv: false });
      rmSync(join(factory.dir, dir, "node_modules"), { recursive: true });
      factory.commit({});
    }
    const unit = (id, needed) =>
      factory.addBrief(id, {
        gate: `test -f ${id}.txt && cd ${dir} && node -e 'require("${needed}")'`,
      });
    await lock();
    unit("a", "one");
    await lands(factory);
    factory.write({ [join(dir, "one/index.js")]: "exports.isNew = true;" });
    await lock();
    factory.addBrief("b", { gate: `test -f b.txt && cd ${dir} && node -e 'assert(require("one").isNew)'` });
    await lands(factory);
    factory.write({ [join(dir, "package.json")]: manifest("one", "two") });
    await lock();
    unit("c", "two");
    await lands(factory);
    expect(landedTasks(factory)).toEqual(["a", "b", "c"]);
  },
);

test("submodules come from the main checkout at the commit's version, and no config is written", async () => {
  const add = (repo, other, path) =>
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", other.dir, path);
  const [inner, lib] = [createRepo({ deep: "deep\n" }), createRepo({ version: "one\n" })];
  add(lib, inner, "inner");
  lib.commit({});
  const factory = await createFactory({
    script: 'cat vendor/*b/version vendor/*b/inner/deep > "$FLYWHEEL_TASK.txt"; echo x > "vendor/my lib/version"',
  });
  add(factory, lib, "vendor/my lib");
  add(factory, inner, "unused");
  factory.git("-c", "protocol.file.allow=always", "submodule", "update", "-q", "--init", "--recursive");
  factory.commit({});
  factory.git("submodule", "deinit", "-q", "-f", "unused");
  for (const { dir } of [inner, lib]) rmSync(dir, { recursive: true });
  factory.write({ "vendor/my lib/version": "the user's edit\n" });
  const configs = () => [".git/config", ".git/modules/vendor/my lib/config"].map(factory.read);
  const before = configs();

  const gate = (id) =>
    `cd vendor/*b && cat version inner/deep | diff - ../../${id}.txt && test ! -e litter && touch litter`;
  factory.addBrief("a", { gate: gate("a") });
  factory.addBrief("b", { gate: gate("b"), needs: "a" });
  await lands(factory);
  expect([factory.read("a.txt"), factory.read("b.txt")]).toEqual(["one\ndeep\n", "one\ndeep\n"]);
  expect([configs(), factory.read("vendor/my lib/version")]).toEqual([before, "the user's edit\n"]);
});

test("workers and gates see files through git's filters, and what lands is cleaned", async () => {
  const factory = await createFactory({ script: "cat old.rot crlf.bat > new.rot" });
  for (const way of ["clean", "smudge"]) factory.git("config", `filter.rot.${way}`, "tr a-z n-za-m");
  factory.git("config", "filter.rot.required", "true");
  factory.commit({
    ".gitattributes": "*.rot filter=rot\n*.bat text eol=crlf\n",
    "old.rot": "abc\n",
    "crlf.bat": "d\r\n",
  });
  factory.addBrief("a", { owns: "new.rot (new)", gate: "grep abc new.rot && cat old.rot crlf.bat | diff - new.rot" });
  await lands(factory);
  expect([factory.read("new.rot"), factory.git("grep", "-c", "nop", "main", "--", "new.rot")]).toEqual([
    "abc\nd\r\n",
    "main:new.rot:1",
  ]);
  expect(factory.git("status", "--short")).toBe("");
});

test("a repository's path may hold anything, and be reached through a link", async () => {
  const name = `-my "répo" it's $HOME \`x\` [日本] 100%s`;
  const factory = await createFactory({
    name,
    config: { worktree: { carry: [".env"], setup: 'test -f "$FLYWHEEL_ROOT/.env"' } },
  });
  const [link, state] = [join(factory.outside, "link"), join(factory.outside, "state link")];
  symlinkSync(factory.dir, link);
  factory.write({ ".env": "", [`../state ${name}/keep`]: "" });
  symlinkSync(join(factory.outside, `state ${name}`), state);
  factory.addBrief("a", { preflight: "test -f .env", gate: "test -f a.txt -a -f .env" });
  await lands(factory, { cwd: link, env: { XDG_STATE_HOME: state, PWD: link } });
  expect(existsSync(join(link, "a.txt"))).toBe(true);
  expect((await factory.flywheel("verify", "--all", "--log", "--dir", link)).exitCode).toBe(0);
});
