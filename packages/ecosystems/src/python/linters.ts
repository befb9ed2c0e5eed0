import { type Project, readAll } from "../project.js";
import { routinesOf } from "../routines.js";
import { BLACK, RUFF_FORMAT } from "./formatters.js";
import { lockfiles } from "./lockfiles.js";
import { REQUIREMENTS } from "./pip.js";

const SETTINGS = ["pyproject.toml", "setup.cfg", "ruff.toml", ".ruff.toml", ".flake8", "mypy.ini", ".mypy.ini"];

/** What follows `python -m` for each linter that the project both sets up and installs. */
export async function lintersOf(project: Project): Promise<string[]> {
  const { files, has } = project;
  const settings = `${await readAll(project, SETTINGS)}\n${await routinesOf(project)}`;
  const lists = [...lockfiles.map(({ name }) => name), ...files.filter((path) => REQUIREMENTS.test(path))];
  const installed = await readAll(project, ["pyproject.toml", ...lists]);
  const linters = {
    "ruff check .": /^\[tool\.ruff\b|\bruff check\b/m.test(settings) || has("ruff.toml") || has(".ruff.toml"),
    "ruff format --check .": RUFF_FORMAT.test(settings),
    "black --check .": BLACK.test(settings),
    flake8: /^\[flake8\]/m.test(settings),
    [/^files *=/m.test(settings) ? "mypy" : "mypy ."]: /^\[(tool\.)?mypy\]/m.test(settings),
    pyright: /^\[tool\.pyright\]/m.test(settings) || has("pyrightconfig.json"),
  };
  const isInstalled = (command: string) =>
    new RegExp(`(^|["'])${command.split(" ")[0]}(?![\\w-])`, "m").test(installed);
  return Object.keys(linters).filter((command) => linters[command] && isInstalled(command));
}
