import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cliIn, createRepo } from "@flywheel-factory/testing";
import { pinnedClaude, requirePinnedClaude, startModelServer } from "@flywheel-factory/testing/agents";
import { execa } from "execa";
import { expect, test } from "vitest";
import { met, reviewing } from "./reviewed.js";

const manifest = (more = {}) => JSON.stringify({ scripts: { build: "tsc", test: "vitest" }, ...more });
const scripts = (test) => ({ "package.json": JSON.stringify({ scripts: { test } }) });
const PYTEST = { "tests/test_a.py": "def test_a(): pass\n" };
const UNITTEST = { "tests/test_a.py": "import unittest\nclass A(unittest.TestCase): pass\n" };
const PIP = "python3 -m venv .venv && .venv/bin/python -m pip install --quiet";
const IN_VENV = [".venv/bin/python -m pytest"];

async function init(files, programs = []) {
  const cli = cliIn(createRepo(files));
  for (const name of programs)
    writeFileSync(join(cli.env.PATH, name), `#!/bin/sh\ntouch ${cli.outside}/ran\n`, { mode: 0o755 });
  return { ...cli, result: JSON.parse((await cli.flywheel("init", "--json")).stdout) };
}

test.each([
  [
    "npm",
    { "package.json": manifest(), "package-lock.json": "{}" },
    { build: "npm run build", tests: ["npm run test"] },
  ],
  [
    "pnpm",
    { "package.json": `\ufeff${manifest()}`, "pnpm-lock.yaml": "", "package-lock.json": "{}" },
    { build: "pnpm run build", tests: ["pnpm run test"] },
  ],
  ["bun", { ...scripts("bun test"), "bun.lock": "" }, { tests: ["bun run test"] }],
  [
    "yarn",
    { "package.json": manifest({ packageManager: "yarn@1.22.22", devDependencies: { vitest: "4" } }) },
    { setup: "yarn install --no-lockfile", build: "yarn run build", tests: ["yarn run test"] },
  ],
  ["npm", scripts('echo "Error: no test specified" && exit 1'), { tests: [] }],
  ["npm", scripts("jest --watchAll"), { tests: [] }],
  ["npm", scripts("react-scripts test"), { tests: ["CI=true npm run test"] }],
  ["pip", UNITTEST, { tests: ["python3 -m unittest discover -s tests"] }],
  ["pip", { ...UNITTEST, "tests/__init__.py": "", "src/a.py": "" }, { tests: ["PYTHONPATH=src python3 -m unittest"] }],
  ["pip", { ...PYTEST, "requirements.txt": "six\n" }, { setup: `${PIP} -r requirements.txt pytest`, tests: IN_VENV }],
  [
    "pip",
    {
      ...PYTEST,
      "pyproject.toml": '[project.optional-dependencies]\ntest = ["six"]\n[dependency-groups]\ndev = ["a>=1"]',
    },
    { setup: `${PIP} six a\\>\\=1 pytest`, tests: IN_VENV },
  ],
  [
    "pip",
    { ...PYTEST, "setup.py": 'setup(extras_require={"test": ["six"]})' },
    { setup: `${PIP} -e .\\[test\\] pytest`, tests: IN_VENV },
  ],
  ["poetry", { ...PYTEST, "pyproject.toml": "", "poetry.lock": 'name = "pytest"' }, { tests: IN_VENV }],
  [
    "uv",
    { ...PYTEST, "pyproject.toml": "", "uv.lock": "" },
    { setup: "uv pip install --quiet pytest", tests: IN_VENV },
  ],
  ["go", { "go.mod": "module a\n" }, { build: "go build -o /dev/null ./...", tests: ["go test ./..."] }],
  [
    "cargo",
    { "Cargo.toml": "", "Cargo.lock": "", "tools/test_data.py": "" },
    { build: "cargo build --workspace --locked", tests: ["cargo test --workspace --locked"] },
  ],
  ["npm", { "package.json": "{}", "a.test.js": 'import "node:test";' }, { tests: ["node --test"] }],
  ["Maven", { "pom.xml": "", "a/pom.xml": "", "build.gradle": "", mvnw: "" }, { tests: ["mvn -B -ntp test"] }],
  [
    "Maven",
    { "pom.xml": "", mvnw: "", ".mvn/wrapper/maven-wrapper.properties": "" },
    { tests: ["bash mvnw -B -ntp test"] },
  ],
  [
    "Gradle",
    { "build.gradle.kts": "", gradlew: "", "gradle/wrapper/gradle-wrapper.jar": "" },
    { tests: ["bash gradlew test"] },
  ],
])("init finds %s and its commands, case %#", async (packageManager, files, commands) => {
  const { result } = await init(files);
  expect(result.found).toMatchObject([{ packageManager }]);
  expect(result.summary.commands).toEqual(commands);
});

test("a project of two languages gets both gates, and init runs no program that it finds", async () => {
  const { result, outside } = await init({ ...scripts("jest"), ...PYTEST }, ["codex", "pytest", "python3"]);
  expect(result.summary.commands.tests).toEqual(["npm run test", "PYTHONPATH=. pytest"]);
  expect(result.summary.workers).toMatchObject([{ adapter: "codex" }]);
  expect(result.warnings).toEqual([]);
  expect(existsSync(join(outside, "ran"))).toBe(false);
});

test("each project in a subfolder gets a gate, unless it is an example, a member or lacks its tool", async () => {
  const under = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const { result, read } = await init(
    {
      "package.json": JSON.stringify({ workspaces: ["packages/*"], scripts: { test: "turbo test" } }),
      "package-lock.json": "{}",
      ...under("packages/a", scripts("jest")),
      ...under("examples/a", { ...scripts("jest"), "yarn.lock": "" }),
      ...under("admin", { "package.json": manifest(), "yarn.lock": "" }),
      ...PYTEST,
      ...under("api", { ...PYTEST, "requirements.txt": "six" }),
      "engine [1]/Cargo.toml": "",
      "engine [1]/core/Cargo.toml": "",
      "bindings/go.mod": "",
      "tools/go.mod": "module tools\n\ntool example.test/lint\n",
    },
    ["yarn", "python3", "pytest", "cargo"],
  );
  expect(result.summary.commands).toEqual({
    setup: `(cd api && ${PIP} -r requirements.txt pytest)`,
    build: "(cd admin && yarn run build) && (cd 'engine [1]' && cargo build --workspace)",
    tests: [
      "npm run test",
      "cd admin && yarn run test",
      "PYTHONPATH=. pytest --ignore=api",
      `cd api && ${IN_VENV}`,
      "cd 'engine [1]' && cargo test --workspace",
    ],
  });
  expect(JSON.stringify(result)).not.toContain("tools/");
  expect(result.warnings).toContainEqual(
    expect.objectContaining({ problem: "go is not on PATH, so no gate tests bindings/" }),
  );
  expect(read(".git/info/exclude")).toContain("\n/engine \\[1]/target/\n");
});

test("init writes flywheel.md for state to fill in, keeps one that is there, and hides it with --ignore", async () => {
  const { flywheel, read, write, git } = cliIn(createRepo({ "a.txt": "" }));
  expect((await flywheel("init")).stdout).toContain("added: flywheel.md");
  expect(git("status", "--porcelain")).toContain("?? flywheel.md");
  await flywheel("state");
  expect(read("flywheel.md")).toMatch(/^<!-- flywheel:status:start -->\n## Factory status[^<]*<!--[^<]*$/);
  write({ "flywheel.md": "Mine\n" });
  expect((await flywheel("init", "--ignore")).stdout).toContain("present: flywheel.md");
  expect(read("flywheel.md")).toBe("Mine\n");
  expect(git("status", "--porcelain")).not.toContain("flywheel.md");
});

test("init names what is malformed, uncommitted or not installed", async () => {
  const cli = cliIn(createRepo({ "package.json": "{", "Cargo.toml": "" }));
  cli.write({ "go.mod": "module a\n" });
  const { stdout } = await cli.flywheel("init");
  for (const note of ["package.json cannot be read", "go.mod is not committed", "cargo is not on PATH"])
    expect(stdout).toContain(`note: ${note}`);
  expect((await cliIn(createRepo()).flywheel("init")).stdout).toContain("note: no test command was found");
});

test("what the commands leave behind is ignored once, and only if the project does not ignore it", async () => {
  const { read, write, flywheel } = cliIn(
    createRepo({ ...PYTEST, "requirements.txt": "", ".gitignore": "__pycache__\n" }),
  );
  write({ ".venv/.gitignore": "*\n" });
  await flywheel("init");
  await flywheel("init", "--force");
  expect(read(".git/info/exclude").split("# Added by flywheel init\n").slice(1)).toEqual([".venv/\n*.egg-info/\n"]);
});

test("with nothing changed after init, its next steps land the sample through Claude Code", async (context) => {
  requirePinnedClaude(context);
  const write = { tool: "Write", input: { file_path: "OVERVIEW-2.md", content: "# Overview\n" } };
  const claude = pinnedClaude(
    await startModelServer(reviewing([met(1, "OVERVIEW-2.md"), met(2, "OVERVIEW-2.md")], [write])),
  );
  const cli = cliIn(
    createRepo({
      "package.json": JSON.stringify({ scripts: { build: "cp src/a.js built.js", test: "node built.js" } }),
      "src/a.js": "",
      "OVERVIEW.md": "Ours\n",
    }),
  );
  const env = { ...claude.env, PATH: [claude.bin, cli.env.PATH].join(delimiter) };
  const cwd = join(cli.dir, "src");
  const [copy, drive] = (await cli.start(["init"], { env, cwd })).stdout.split("\n").slice(-2);
  expect(readdirSync(join(cli.dir, ".flywheel/briefs"))).toEqual([]);
  expect(drive).toBe("  flywheel drive");
  await execa("sh", ["-c", copy], { cwd });
  expect((await cli.flywheel("lint", ".flywheel/briefs/overview.txt")).all).toContain("0 problems, 0 warnings");

  const { exitCode, all } = await cli.start(["drive"], { env, cwd });
  expect(exitCode, all).toBe(0);
  expect(cli.git("show", "--name-only", "--format=%s", "main")).toMatch(/overview for newcomers\n\nOVERVIEW-2.md$/);
  expect(cli.events("reviewed")).toMatchObject([{ verdict: "pass", model: "opus" }]);
  expect(cli.events("landing")).toMatchObject([{ gates: ["npm run test"] }]);
});

test("a real agent gets a reviewer, which follows a change of adapter", async () => {
  const { flywheel, read } = cliIn(createRepo());
  const reviewer = () => JSON.parse(read(".flywheel/config.json")).staffing?.reviewer;
  expect((await flywheel("init")).stdout).toMatch(/reviewer: claude opus.*\n.*one paid run/);
  await flywheel("config", "set", "adapter", "codex");
  expect(reviewer()).toEqual({});
  expect((await flywheel("config", "set", "adapter", "sim")).stdout).toContain("staffing.reviewer is no longer set");
  await flywheel("init", "--force", "--adapter", "claude", "--model", "a-local-one");
  expect(reviewer()).toEqual({});
  await flywheel("init", "--force", "--adapter", "command");
  expect(reviewer()).toBeUndefined();
});
