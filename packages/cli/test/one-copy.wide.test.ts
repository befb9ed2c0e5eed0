import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { linkProgram } from "@flywheel-factory/testing/programs";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { landedTasks, WRITE } from "./drive-kit.js";

const ONE_ATTEMPT = { limits: { max_attempts: 1 } };

const sh = ({ dir, env }, script) => execaSync("bash", ["-ec", script], { cwd: dir, env, extendEnv: false }).stdout;

/** `bad` breaks the package, and `good` mends it. In the main checkout it is whole, but not mended. */
async function pythonProject(context, config = {}) {
  const factory = await createFactory({
    files: { ".gitignore": ".venv/\n__pycache__/\n", "src/till/__init__.py": "TOTAL = 3\n" },
    script: `case $FLYWHEEL_TASK in bad) echo 'def (';; good) echo 'TOTAL = 4';; esac > src/till/__init__.py
      .venv/bin/python -c 'import till; print(till.TOTAL)' > "$NOTES/$FLYWHEEL_TASK"; true`,
    config: { ...ONE_ATTEMPT, ...config },
  });
  linkProgram(context, factory.env, "python3");
  sh(factory, "python3 -m venv --without-pip .venv");
  const lib = join(factory.dir, ".venv/lib");
  return { ...factory, packages: join(lib, readdirSync(lib)[0], "site-packages") };
}

const INSTALLS = {
  "an editable install": ({ dir, packages }) => execaSync("tee", [join(packages, "till.pth")], { input: `${dir}/src` }),
  "a copy that an install left": ({ dir, packages }) =>
    cpSync(join(dir, "src/till"), join(packages, "till"), { recursive: true }),
  PYTHONPATH: ({ dir, env }) => Object.assign(env, { PYTHONPATH: join(dir, "src") }),
};

describe.runIf(process.platform === "linux")("in the sandbox", () => {
  test.for(Object.keys(INSTALLS))("through %s, workers and gates import the cell's code", async (way, context) => {
    requireSandbox(context);
    const factory = await pythonProject(context);
    INSTALLS[way](factory);
    Object.assign(factory.env, { PATH: `${factory.dir}/.venv/bin:${factory.env.PATH}` });
    factory.addBrief("bad", { owns: "src/", gate: "python -c 'import till'" });
    await factory.flywheel("drive");
    expect(factory.events("validated").at(-1)).toMatchObject({ task: "bad", rc: 1 });
    await factory.flywheel("withdraw", "bad");
    factory.addBrief("good", { owns: "src/", gate: ".venv/bin/python -c 'import till; assert till.TOTAL == 4'" });
    const { all } = await factory.flywheel("drive");
    expect([landedTasks(factory), factory.read("../notes/good")], all).toEqual([["good"], "4\n"]);
  });

  test("every path to the project leads a gate to its snapshot, and what it writes there is lost", async (context) => {
    requireSandbox(context);
    const factory = await createFactory({
      files: { "a.txt": "old\n" },
      script: `cat ../common/shared > a.txt; pwd > "$NOTES/cell"`,
      config: ONE_ATTEMPT,
    });
    const { dir, outside } = factory;
    symlinkSync(join(dir, "a.txt"), join(dir, "absolute"));
    symlinkSync(dir, join(outside, "linked"));
    factory.commit({});
    factory.git("worktree", "add", "-q", "--detach", join(outside, "mine"));
    factory.write({ "../common/shared": "new\n", "untracked.txt": "" });
    factory.addBrief("a", {
      owns: "a.txt",
      gate: [
        ...["absolute", `${dir}/a.txt`, `${outside}/linked/a.txt`, "../common/shared"].map(
          (path) => `grep new ${path}`,
        ),
        `test "$PWD" = ${dir} -a ! -e untracked.txt -a ! -e ${outside}/mine/a.txt -a ! -e "$(cat "$NOTES/cell")"`,
        `touch ${dir}/litter && git config litter.left yes && git log -1 && git diff --quiet HEAD`,
      ],
    });
    const { all } = await factory.flywheel("drive");
    expect(landedTasks(factory), all).toEqual(["a"]);
    expect([existsSync(join(dir, "litter")), factory.read(".git/config").includes("litter")]).toEqual([false, false]);
  });
});

test("with no sandbox, what leads to the main checkout's code is refused before any agent starts", async (context) => {
  const factory = await pythonProject(context, { sandbox: { mode: "off" } });
  INSTALLS["an editable install"](factory);
  factory.addBrief("bad", { owns: "src/", gate: ".venv/bin/python -c 'import till'" });
  expect((await factory.flywheel("drive")).all).toContain(`Python imports till from ${factory.dir}/src/till`);
  expect(factory.events("dispatched")).toEqual([]);

  const plain = await createFactory({ config: { sandbox: { mode: "off" } } });
  plain.addBrief("a", { gate: `grep Test ${plain.dir}/README.md` });
  expect((await plain.flywheel("drive")).all).toContain("names the main checkout, so gates would test the wrong code");
  symlinkSync(join(plain.dir, "README.md"), join(plain.dir, "absolute"));
  plain.commit({});
  plain.addBrief("b");
  expect((await plain.flywheel("drive")).all).toContain("absolute is a link to README.md in the main checkout");
  expect(plain.events("dispatched")).toEqual([]);
});

test.for(["auto", "off"])("with the sandbox %s, no gate finds what another tree has built", async (mode) => {
  const factory = await createFactory({ config: { ...ONE_ATTEMPT, sandbox: { mode } } });
  const shared = join(factory.env.HOME, ".cache/build");
  mkdirSync(shared, { recursive: true });
  Object.assign(factory.env, { CARGO_TARGET_DIR: shared, MY_BUILD_DIR: shared });
  const gate = 'mkdir "$CARGO_TARGET_DIR/built" "$MY_BUILD_DIR/made"';
  factory.addBrief("a", { gate });
  factory.addBrief("b", { gate: `${gate}; test -f b.txt`, needs: "a" });
  const { all } = await factory.flywheel("drive");
  expect([landedTasks(factory), readdirSync(shared)], all).toEqual([["a", "b"], []]);
});

test.for(["auto", "off"])("with the sandbox %s, an install may set hooks, and ignores NODE_ENV", async (mode) => {
  const scripts = { prepare: "git config core.hooksPath .hooks", test: "tool" };
  const factory = await createFactory({
    files: {
      ".gitignore": "node_modules\n",
      "package.json": JSON.stringify({ name: "app", scripts, devDependencies: { tool: "file:tool" } }),
      "tool/package.json": JSON.stringify({ name: "tool", version: "1.0.0", bin: "tool.js" }),
      "tool/tool.js": "#!/usr/bin/env node\n",
    },
    script: `npm install --no-audit && npm test && ${WRITE}`,
    config: { ...ONE_ATTEMPT, sandbox: { mode } },
    env: { npm_config_offline: "true", npm_config_update_notifier: "false" },
  });
  sh(factory, "chmod +x tool/tool.js; npm install --package-lock-only --ignore-scripts --no-audit");
  factory.commit({});
  factory.addBrief("a", { gate: "test -f a.txt && npm test" });
  const { all } = await factory.start(["drive"], { env: { NODE_ENV: "production" } });
  expect(landedTasks(factory), all).toEqual(["a"]);
  expect(factory.read(".git/config")).not.toContain("hooksPath");
});

test.for([
  ["git-crypt", "git-crypt init; echo '*.dat filter=git-crypt diff=git-crypt' > .gitattributes", "GITCRYPT"],
  ["git-lfs", "git lfs install --local; git lfs track '*.dat'", "oid sha256:"],
])("under %s, workers and gates read files and ask git about them", async ([program, setUp, stored], context) => {
  const asksGit = "touch old.dat && git status --short && git diff && grep plain old.dat";
  const factory = await createFactory({ script: `${asksGit} && echo plain > new.dat`, config: ONE_ATTEMPT });
  linkProgram(context, factory.env, program);
  sh(factory, `${setUp}; echo plain > old.dat; git add -A; git commit -qm filtered`);
  factory.addBrief("a", { owns: "new.dat (new)", gate: `${asksGit} && grep plain new.dat` });
  const { all } = await factory.flywheel("drive");
  expect(landedTasks(factory), all).toEqual(["a"]);
  expect([factory.read("new.dat"), factory.git("cat-file", "blob", "main:new.dat")]).toEqual([
    "plain\n",
    expect.stringContaining(stored),
  ]);
});
