import { copyFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createRepo, registryAccess } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";

const UNITTEST = "import shop, unittest\nclass A(unittest.TestCase):\n  def test_a(self): pass\n";

/** The one dependency is a wheel that the test makes, so that no index is needed. */
const WHEEL = "dep-1.0-py3-none-any.whl";
const MAKE_WHEEL = `
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as wheel:
    wheel.writestr("dep.py", "")
    wheel.writestr("dep-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: dep\\nVersion: 1.0\\n")
    wheel.writestr("dep-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr("dep-1.0.dist-info/RECORD", "dep.py,,\\ndep-1.0.dist-info/METADATA,,\\ndep-1.0.dist-info/WHEEL,,\\ndep-1.0.dist-info/RECORD,,\\n")
`;
const NEEDS_DEP = { "shop.py": "import dep\n", "tests/test_shop.py": UNITTEST };
const locked = (program, settings) => ({
  programs: ["python3", program],
  lock: `${program} lock`,
  files: {
    ...NEEDS_DEP,
    "pyproject.toml": `[project]\nname = "shop"\nversion = "1.0"\nrequires-python = ">=3.10"\n${settings}\n`,
  },
});
const BY_PATH = `dep = { path = "${WHEEL}" }`;

/** A version manager's shim needs the user's HOME, so these are asked where they really are. */
const WHERE = {
  python3: "python3 -c 'import sys; print(sys.executable)'",
  pytest: `python3 -c 'import sysconfig, pytest; print(sysconfig.get_path("scripts") + "/pytest")'`,
  cargo: 'echo "$(rustc --print sysroot)/bin/cargo"',
  rustc: 'echo "$(rustc --print sysroot)/bin/rustc"',
  rustdoc: 'echo "$(rustc --print sysroot)/bin/rustdoc"',
};

const PROJECTS = {
  "npm with no lockfile": {
    files: { "package.json": JSON.stringify({ scripts: { test: "node -r ms -e 0" }, dependencies: { ms: "2" } }) },
  },
  unittest: { programs: ["python3"], files: { "shop.py": "", "tests/test_shop.py": UNITTEST } },
  pytest: {
    programs: ["python3", "pytest"],
    files: { "src/shop.py": "", "tests/test_shop.py": "import shop\ndef test_a(): pass\n" },
  },
  pip: { programs: ["python3"], files: { ...NEEDS_DEP, "requirements.txt": `./${WHEEL}` } },
  uv: locked("uv", `dependencies = ["dep"]\n[tool.uv.sources]\n${BY_PATH}`),
  poetry: locked("poetry", `[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\n${BY_PATH}`),
  pdm: locked("pdm", `dependencies = ["dep @ file:///\${PROJECT_ROOT}/${WHEEL}"]\n[tool.pdm]\ndistribution = false`),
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
    const path = realpathSync(found.stdout.split("\n").at(-1));
    symlinkSync(path, join(cli.env.PATH, program));
    // The sandbox shows only those entries of /tmp that a variable names.
    cli.env[`${program.toUpperCase()}_AT`] = path;
  }
  if (programs.includes("python3")) {
    await execa("python3", ["-c", MAKE_WHEEL, join(cli.dir, WHEEL)]);
    cli.commit({});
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
  const log = /output: (\S+)\)/.exec(all)?.[1];
  expect(exitCode, log ? `${all}\n${cli.read(log)}` : all).toBe(0);
  expect(cli.git("show", "--name-only", "--format=", "main").replace("Cargo.lock\n", "")).toBe("OVERVIEW.md");
});
