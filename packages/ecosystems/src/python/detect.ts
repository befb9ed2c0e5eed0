import { basename, dirname } from "node:path/posix";
import { quote } from "shell-quote";
import { type Candidate, type FindStack, type Project, readAll, type Stack } from "../project.js";
import { lintersOf } from "./linters.js";
import { lockfiles } from "./lockfiles.js";
import { pipArguments, REQUIREMENTS } from "./pip.js";

/** The names of the files that make a folder a project. */
export const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "Pipfile", "requirements.txt"];
export const VENVS = [".venv", "venv"] as const;

const TEST_FILE = /^(test.*|.*_test)\.py$/;
const PYTHON = ".venv/bin/python";

const ownersPython = ({ ownerHas }: Candidate) => VENVS.map((folder) => `${folder}/bin/python`).find(ownerHas);

/** The runner's module with its arguments. pytest also runs unittest's cases, so it is the answer when in doubt. */
async function runnerOf({ has, read }: Project, tests: readonly string[], declared: string): Promise<string> {
  if (declared.includes("pytest") || tests.some((path) => has(`${dirname(path)}/conftest.py`))) return "pytest";
  if (has("conftest.py") || has("pytest.ini")) return "pytest";
  const [folder = ".", ...others] = new Set(tests.map(dirname));
  const texts = await Promise.all(tests.slice(0, 20).map(read));
  const isUnittest = texts.every((text) => text.includes("TestCase") && !text.includes("pytest"));
  if (!isUnittest || others.length > 0 || tests.some((path) => !basename(path).startsWith("test"))) return "pytest";
  // Discovery goes down only through packages.
  const isFound = (path: string): boolean => path === "." || (has(`${path}/__init__.py`) && isFound(dirname(path)));
  return isFound(folder) ? "unittest" : `unittest discover -s ${quote([folder])}`;
}

/** What follows `python` to run the tests, leaving out those of the projects in `apart`. */
async function testArguments(project: Project, tests: readonly string[], apart: readonly string[]): Promise<string> {
  const { files, has } = project;
  const declaring = [...MANIFESTS, "tox.ini", ...files.filter((path) => REQUIREMENTS.test(path))];
  const declared = await readAll(project, declaring);
  if (has("manage.py") && !declared.includes("pytest")) return "manage.py test";
  const runner = await runnerOf(project, tests, declared);
  const ignored = runner === "pytest" ? apart.map((folder) => `--ignore=${quote([folder])}`) : [];
  return ["-m", runner, ...ignored].join(" ");
}

type Commands = Pick<Stack, "packageManager" | "program" | "setup" | "test">;

/** `run` is absent if there are no tests. */
async function commandsOf(project: Candidate, run: string | undefined): Promise<Commands> {
  const { files, has, read, isOnPath } = project;
  const usesPytest = run?.startsWith("-m pytest");
  const sources = files.some((path) => /^src\/.*\.py$/.test(path)) ? "PYTHONPATH=src " : "";
  const testWith = (python: string) => run && `${sources}${python} ${run}`;
  const owners = ownersPython(project);
  const lockfile = lockfiles.find(({ name }) => has(name));

  // A cell installs from a lockfile by itself.
  if (lockfile && (isOnPath(lockfile.program) || !owners)) {
    const { name, program } = lockfile;
    const pip = program === "uv" ? "uv pip" : `${PYTHON} -m pip`;
    const lacksPytest = usesPytest && !(await read(name)).includes('"pytest"');
    const setup = lacksPytest ? `${pip} install --quiet pytest` : undefined;
    return { packageManager: program, program, setup, test: testWith(PYTHON) };
  }

  const wanted = lockfile ? [] : await pipArguments(project);
  // Only the owner's environment knows what such a project needs, and a cell borrows it.
  if (wanted.length === 0 && owners) return { packageManager: "your virtualenv", test: testWith(owners) };
  const pip = { packageManager: "pip", program: "python3" };
  if (!run || (wanted.length === 0 && !usesPytest)) return { ...pip, test: testWith("python3") };
  // As a program, pytest does not look for modules in the folder that it is run from.
  if (wanted.length === 0 && isOnPath("pytest")) {
    return { ...pip, test: `${sources || "PYTHONPATH=. "}${run.replace("-m ", "")}` };
  }
  const install = `${PYTHON} -m pip install --quiet ${quote(usesPytest && !wanted.includes("pytest") ? [...wanted, "pytest"] : wanted)}`;
  return { ...pip, setup: `python3 -m venv .venv && ${install}`, test: testWith(PYTHON) };
}

export const detect: FindStack = async (project) => {
  const { files, has, read, inner } = project;
  const isWorkspace = (await read("pyproject.toml")).includes("[tool.uv.workspace]");
  const isLocked = (folder: string) => lockfiles.some(({ name }) => has(`${folder}/${name}`));
  const allTests = files.filter((path) => TEST_FILE.test(basename(path)));
  const holds = (folder: string, path: string) => path.startsWith(`${folder}/`);
  const apart = inner.filter((at) => (!isWorkspace || isLocked(at)) && allTests.some((path) => holds(at, path)));
  const tests = allTests.filter((path) => !apart.some((folder) => holds(folder, path)));
  const isDeclared = MANIFESTS.some(has) || files.some((path) => REQUIREMENTS.test(path));
  // A script deep in another language's project does not make it a Python one.
  if (!isDeclared && !tests.some((path) => /^(\.|tests?)$/.test(dirname(path)))) return undefined;
  const commands = await commandsOf(project, tests.length > 0 ? await testArguments(project, tests, apart) : undefined);
  const installs = commands.setup || isLocked(".");
  const python = installs ? PYTHON : ownersPython(project);
  return {
    language: "Python",
    ...commands,
    lint: (await lintersOf(project)).map((linter) => `${python ?? "python3"} -m ${linter}`),
    isWorkspace,
    leaves: ["__pycache__/", ...(installs ? [".venv/", "*.egg-info/"] : [])],
  };
};
