import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createRepo, registryAccess } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";

const PYTHON = { "src/shop/__init__.py": "import six\n", "tests/test_shop.py": "import shop\ndef test_a(): pass\n" };
const PYPROJECT = `[project]
name = "shop"
version = "1.0"
requires-python = ">=3.10"
dependencies = ["six"]
[project.optional-dependencies]
test = ["pytest"]
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"
`;
const PACKAGE = { ...PYTHON, "pyproject.toml": PYPROJECT };
const PIPFILE = '[packages]\nsix = "*"\n[dev-packages]\npytest = "*"\n';

/** A version manager's shim needs the user's HOME, so these are asked where they really are. */
const WHERE = {
  python3: "python3 -c 'import sys; print(sys.executable)'",
  cargo: 'echo "$(rustc --print sysroot)/bin/cargo"',
  rustc: 'echo "$(rustc --print sysroot)/bin/rustc"',
  rustdoc: 'echo "$(rustc --print sysroot)/bin/rustdoc"',
};

const PROJECTS = {
  "npm with no lockfile": {
    files: { "package.json": JSON.stringify({ scripts: { test: "node -r ms -e 0" }, dependencies: { ms: "2" } }) },
  },
  unittest: {
    programs: ["python3"],
    files: {
      "shop.py": "",
      "tests/test_shop.py": "import shop, unittest\nclass A(unittest.TestCase):\n  def test_a(self): pass\n",
    },
  },
  pip: { programs: ["python3"], files: PACKAGE },
  uv: { programs: ["python3", "uv"], files: PACKAGE, lock: "uv lock" },
  poetry: { programs: ["python3", "poetry"], files: PACKAGE, lock: "poetry lock" },
  pdm: { programs: ["python3", "pdm"], files: PACKAGE, lock: "pdm lock -G :all && rm -f .pdm-python" },
  pipenv: {
    programs: ["python3", "pipenv"],
    files: { Pipfile: PIPFILE, "test_a.py": "import six\ndef test_a(): pass\n" },
    lock: "pipenv lock",
  },
  go: {
    programs: ["go"],
    files: { "go.mod": "module shop\n\ngo 1.20\n", "main.go": "package main\n\nfunc main() {}\n" },
  },
  cargo: {
    programs: ["cargo", "rustc", "rustdoc", "cc", "ld"],
    files: { "Cargo.toml": '[package]\nname = "shop"\nedition = "2021"\n', "src/lib.rs": "#[test]\nfn a() {}\n" },
  },
};

test.for(Object.keys(PROJECTS))("the config that init writes for %s lands a unit", async (name, { skip }) => {
  const { programs = [], files, lock } = PROJECTS[name];
  const cli = cliIn(createRepo(files), registryAccess());
  for (const program of programs) {
    const found = await execa("sh", ["-c", `command -v ${program} && ${WHERE[program] ?? ":"}`], { reject: false });
    if (found.failed) skip(`${program} is not installed`);
    symlinkSync(found.stdout.split("\n").at(-1), join(cli.env.PATH, program));
  }
  if (lock) {
    await execa("sh", ["-c", lock], { cwd: cli.dir, env: cli.env, extendEnv: false });
    cli.git("add", "*.lock");
    cli.git("commit", "-qm", "Lock");
  }

  const { summary } = JSON.parse((await cli.flywheel("init", "--adapter", "command", "--json")).stdout);
  // As an agent would, the worker runs the tests in its cell, which leaves files there.
  await cli.flywheel("config", "set", "command", `${summary.commands.tests[0]} && echo text > OVERVIEW.md`);
  copyFileSync(join(cli.dir, ".flywheel/sample-brief.txt"), join(cli.dir, ".flywheel/briefs/overview.txt"));
  const { exitCode, all } = await cli.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(cli.git("show", "--name-only", "--format=", "main").replace("Cargo.lock\n", "")).toBe("OVERVIEW.md");
});
