import { basename, dirname } from "node:path/posix";
import { quote } from "shell-quote";
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { FindStack, Project, Stack } from "../project.js";

const lists = z.record(z.string(), z.unknown()).catch({});
const Pyproject = z.object({
  project: z.object({ dependencies: z.array(z.string()).catch([]), "optional-dependencies": lists }).optional(),
  "dependency-groups": lists,
  "build-system": z.unknown().optional(),
});

const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "Pipfile"];
const REQUIREMENTS = /^(requirements([-_/](dev|tests?|base))?|(dev|tests?)[-_]requirements)\.txt$/;
const TEST_FILE = /^(test.*|.*_test)\.py$/;
const FOR_TESTS = ["test", "tests", "testing", "dev"];
const PYTHON = ".venv/bin/python";

/** Each fills the cell's own `.venv`. A shared one would point at another checkout's code. */
const BY_LOCKFILE = [
  { lockfile: "uv.lock", program: "uv", setup: "uv sync --frozen --all-extras" },
  { lockfile: "poetry.lock", program: "poetry", setup: "poetry install --all-extras" },
  // The sandbox does not let it write its log in the usual place.
  { lockfile: "pdm.lock", program: "pdm", setup: "PDM_LOG_DIR=.venv/logs pdm sync" },
  { lockfile: "Pipfile.lock", program: "pipenv", setup: "pipenv sync --dev" },
];

/** What pip must install. A project that depends on nothing runs where it lies. */
async function pipArguments({ files, has, parse }: Project): Promise<string[]> {
  const pyproject = Pyproject.safeParse(await parse("pyproject.toml", parseToml)).data;
  const { dependencies = [], "optional-dependencies": optional = {} } = pyproject?.project ?? {};
  const extras = FOR_TESTS.filter((name) => name in optional);
  const groups = FOR_TESTS.flatMap((name) => pyproject?.["dependency-groups"][name]);
  const isBuilt = has("setup.py") || (pyproject?.["build-system"] && !pyproject.project);
  const needsInstall = dependencies.length + extras.length > 0 || isBuilt;
  return [
    ...files.filter((path) => REQUIREMENTS.test(path)).flatMap((path) => ["-r", path]),
    ...(needsInstall ? ["-e", extras.length > 0 ? `.[${extras.join(",")}]` : "."] : []),
    ...groups.filter((each) => typeof each === "string"),
  ];
}

/** The runner's module with its arguments. pytest also runs unittest's cases, so it is the answer when in doubt. */
async function runnerOf({ has, read }: Project, tests: readonly string[], declared: string): Promise<string> {
  if (declared.includes("pytest") || tests.some((path) => has(`${dirname(path)}/conftest.py`))) return "pytest";
  if (has("conftest.py") || has("pytest.ini")) return "pytest";
  const [folder = ".", ...others] = new Set(tests.map(dirname));
  const texts = await Promise.all(tests.slice(0, 20).map(read));
  const isUnittest = texts.every((text) => text.includes("TestCase") && !text.includes("pytest"));
  if (!isUnittest || others.length > 0 || tests.some((path) => !basename(path).startsWith("test"))) return "pytest";
  return folder === "." || has(`${folder}/__init__.py`) ? "unittest" : `unittest discover -s ${quote([folder])}`;
}

async function commandsOf(project: Project, tests: readonly string[]): Promise<Omit<Stack, "language" | "leaves">> {
  const { files, has, read, isOnPath } = project;
  const declaring = [...MANIFESTS, "tox.ini", ...files.filter((path) => REQUIREMENTS.test(path))];
  const declared = (await Promise.all(declaring.map(read))).join("\n");
  const isDjango = has("manage.py") && !declared.includes("pytest");
  const runner = isDjango ? "manage.py test" : `-m ${await runnerOf(project, tests, declared)}`;
  const usesPytest = tests.length > 0 && runner === "-m pytest";
  const ifTests = (command: string) => (tests.length > 0 ? command : undefined);

  const locked = BY_LOCKFILE.find(({ lockfile }) => has(lockfile));
  if (locked) {
    const { program, setup } = locked;
    const inVenv = program === "uv" ? setup : `python3 -m venv .venv && . .venv/bin/activate && ${setup}`;
    return { packageManager: program, program, setup: inVenv, test: ifTests(`${PYTHON} ${runner}`) };
  }

  const pip = { packageManager: "pip", program: "python3" };
  const wanted = await pipArguments(project);
  const sources = files.some((path) => /^src\/.*\.py$/.test(path)) ? "PYTHONPATH=src " : "";
  if (wanted.length === 0 && !usesPytest) return { ...pip, test: ifTests(`${sources}python3 ${runner}`) };
  // As a program, pytest does not look for modules in the folder that it is run from.
  if (wanted.length === 0 && isOnPath("pytest")) return { ...pip, test: `${sources || "PYTHONPATH=. "}pytest` };
  const install = `${PYTHON} -m pip install --quiet ${quote([...wanted, ...(usesPytest ? ["pytest"] : [])])}`;
  return { ...pip, setup: `python3 -m venv .venv && ${install}`, test: ifTests(`${sources}${PYTHON} ${runner}`) };
}

export const detect: FindStack = async (project) => {
  const { files, has } = project;
  const tests = files.filter((path) => TEST_FILE.test(basename(path)));
  const isDeclared = MANIFESTS.some(has) || files.some((path) => REQUIREMENTS.test(path));
  // A script deep in another language's project does not make it a Python one.
  if (!isDeclared && !tests.some((path) => /^(\.|tests?)$/.test(dirname(path)))) return undefined;
  const commands = await commandsOf(project, tests);
  return {
    language: "Python",
    ...commands,
    leaves: ["__pycache__/", ...(commands.setup ? [".venv/", "*.egg-info/"] : [])],
  };
};
