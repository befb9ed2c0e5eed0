import { join } from "node:path";
import { basename, dirname } from "node:path/posix";
import { orNothing } from "@flywheel-factory/text";
import * as z from "zod";
import type { Copy, Surroundings } from "../ecosystem.js";

/** Prints where each name that it is given would be imported from, outside the standard library and the working folder. */
const WHERE = `
import sys
sys.path[:] = [path for path in sys.path if path]
import importlib.util, json, os
def where(name):
    try:
        spec = importlib.util.find_spec(name)
        paths = list(spec.submodule_search_locations or [spec.origin])
    except Exception:
        return []
    standard = os.path.dirname(os.__file__)
    return [os.path.realpath(path) for path in paths if os.path.exists(path) and os.path.dirname(path) != standard]
print(json.dumps({name: where(name) for name in sys.argv[1:]}))
`;

const Answer = z.record(z.string(), z.array(z.string()));

/** Folders and modules that many projects have, and that none means to install. */
const NOT_INSTALLED =
  /(^|\/)(tests?|testing|docs?|examples?|fixtures|testdata|_?vendor|third_party|setup\.py|conftest\.py)(\/|$)/;

/** The project's outermost packages and modules, by the names that import them. */
function modulesOf(files: readonly string[]): Map<string, string> {
  const sources = files.filter((path) => path.endsWith(".py") && !NOT_INSTALLED.test(path));
  const packages = new Set(sources.filter((path) => basename(path) === "__init__.py").map(dirname));
  const projects = new Set([".", ...files.filter((path) => /\/(pyproject\.toml|setup\.py)$/.test(path)).map(dirname)]);
  const isRoot = (folder: string) =>
    !packages.has(folder) && projects.has(basename(folder) === "src" ? dirname(folder) : folder);
  const modules = new Map<string, string>();
  for (const source of sources) {
    let path = source;
    while (dirname(path) !== "." && packages.has(dirname(path))) path = dirname(path);
    // In a `src`, a folder with no `__init__.py` is a package all the same.
    const [inSrc] = /^(.*\/)?src\/[^/]+/.exec(source) ?? [];
    if (inSrc && isRoot(dirname(inSrc))) path = inSrc;
    const name = basename(path, ".py");
    if (/^[A-Za-z]\w*$/.test(name) && (packages.has(path) || isRoot(dirname(path)))) modules.set(name, path);
  }
  return modules;
}

const parseAnswer = (text: string) =>
  orNothing(() => Answer.parse(JSON.parse(text.trim().split("\n").at(-1) ?? ""))) ?? {};

/** Asks the owner's interpreters where they find the project's modules. That covers every way of installing them. */
export async function copies({ project, borrowed, hasOwn, ask }: Surroundings): Promise<Copy[]> {
  const modules = modulesOf(project.files);
  if (modules.size === 0) return [];
  const onPath = hasOwn ? [] : ["python", "python3"].filter(project.isOnPath);
  const interpreters = [...borrowed.map((folder) => join(folder, "bin/python")), ...onPath];
  const answers = await Promise.all(interpreters.map((python) => ask(python, ["-c", WHERE, ...modules.keys()])));
  const fix =
    "let each cell install for itself: commit a lockfile, or a pyproject.toml and run flywheel init --force; or use the sandbox on Linux";
  return answers.flatMap((answer) =>
    Object.entries(parseAnswer(answer)).flatMap(([name, paths]) =>
      paths.map((path) => ({
        path,
        of: modules.get(name),
        harm: { problem: `Python imports ${name} from ${path}`, fix },
      })),
    ),
  );
}
