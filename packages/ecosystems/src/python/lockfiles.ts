import { quote } from "shell-quote";
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Lockfile } from "../ecosystem.js";
import type { Project } from "../project.js";
import { FOR_TESTS, readPyproject } from "./pyproject.js";

const UvLock = z
  .object({
    conflicts: z.unknown().optional(),
    package: z.array(z.object({ name: z.string(), source: z.record(z.string(), z.unknown()) })),
  })
  .catch({ package: [] });

async function uvSync(project: Project): Promise<string> {
  const lock = UvLock.parse(await project.parse("uv.lock", parseToml));
  const { "dependency-groups": groups } = await readPyproject(project);
  const optional = ["--all-extras", ...FOR_TESTS.flatMap((name) => (name in groups ? ["--group", name] : []))];
  // uv keeps the wheel of a folder until its pyproject.toml changes, whatever becomes of its code.
  const local = lock.package.filter(({ source }) => source.directory || source.editable);
  const rebuilt = local.flatMap(({ name }) => ["--reinstall-package", name]);
  return quote(["uv", "sync", "--frozen", "--all-packages", ...(lock.conflicts ? [] : optional), ...rebuilt]);
}

async function poetryInstall(project: Project): Promise<string> {
  const { project: about, tool, "dependency-groups": groups } = await readPyproject(project);
  const forTests = FOR_TESTS.filter((name) => name in groups || name in (tool.poetry?.group ?? {}));
  const name = (about?.name ?? tool.poetry?.name ?? "").toLowerCase().replace(/\W+/g, "_");
  const isModule = new RegExp(`^(src/)?${name}(/|\\.py$)`);
  // Poetry fails on an application that has no package under the project's name.
  const isPackage = tool.poetry?.packages || project.files.some((path) => isModule.test(path));
  const flags = [...forTests.map((group) => `--with ${group}`), ...(isPackage ? [] : ["--no-root"])];
  return ["poetry install --all-extras", ...flags].join(" ");
}

const inVenv = (commandFor: (project: Project) => string | Promise<string>) => async (project: Project) => ({
  command: `python3 -m venv .venv && . .venv/bin/activate && ${await commandFor(project)}`,
});

/** Each fills the cell's own `.venv`, and runs the project's build backend, so none serves a second tree. */
export const lockfiles: readonly Lockfile[] = [
  { name: "uv.lock", program: "uv", relock: "uv lock", install: async (each) => ({ command: await uvSync(each) }) },
  { name: "poetry.lock", program: "poetry", relock: "poetry lock", install: inVenv(poetryInstall) },
  // The sandbox does not let it write its log in the usual place.
  { name: "pdm.lock", program: "pdm", install: inVenv(() => "PDM_LOG_DIR=.venv/logs pdm sync") },
  { name: "Pipfile.lock", program: "pipenv", install: inVenv(() => "pipenv sync --dev") },
];
