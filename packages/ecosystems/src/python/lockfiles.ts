import { quote } from "shell-quote";
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import type { Lockfile } from "../ecosystem.js";
import type { Project } from "../project.js";

const UvLock = z
  .object({
    conflicts: z.unknown().optional(),
    package: z.array(z.object({ name: z.string(), source: z.record(z.string(), z.unknown()) })),
  })
  .catch({ package: [] });

async function uvSync({ parse }: Project): Promise<string> {
  const lock = UvLock.parse(await parse("uv.lock", parseToml));
  // uv keeps the wheel of a folder until its pyproject.toml changes, whatever becomes of its code.
  const local = lock.package.filter(({ source }) => source.directory || source.editable);
  const rebuilt = local.flatMap(({ name }) => ["--reinstall-package", name]);
  return quote(["uv", "sync", "--frozen", "--all-packages", ...(lock.conflicts ? [] : ["--all-extras"]), ...rebuilt]);
}

const inVenv = (command: string) => async () => ({
  command: `python3 -m venv .venv && . .venv/bin/activate && ${command}`,
});

/** Each fills the cell's own `.venv`, and runs the project's build backend, so none serves a second tree. */
export const lockfiles: readonly Lockfile[] = [
  { name: "uv.lock", program: "uv", relock: "uv lock", install: async (each) => ({ command: await uvSync(each) }) },
  { name: "poetry.lock", program: "poetry", relock: "poetry lock", install: inVenv("poetry install --all-extras") },
  // The sandbox does not let it write its log in the usual place.
  { name: "pdm.lock", program: "pdm", install: inVenv("PDM_LOG_DIR=.venv/logs pdm sync") },
  { name: "Pipfile.lock", program: "pipenv", install: inVenv("pipenv sync --dev") },
];
