import * as z from "zod";
import type { Project } from "../project.js";
import { FOR_TESTS, type Pyproject, readPyproject } from "./pyproject.js";

export const REQUIREMENTS = /^(requirements([-_/.](dev|tests?|testing|base))?|(dev|tests?)[-_/]requirements)\.txt$/;

const Include = z.object({ "include-group": z.string() });

/** pip installs for every tree, so the tools for development are left out if the tests have a list of their own. */
function leanest(lists: readonly string[]): readonly string[] {
  return lists.some((name) => name.includes("test")) ? lists.filter((name) => !name.includes("dev")) : lists;
}

/** An older pip cannot read dependency groups by itself. */
function groupsForTests(pyproject: Pyproject): string[] {
  const names = new Set(leanest(FOR_TESTS.filter((name) => name in pyproject["dependency-groups"])));
  const requirements: string[] = [];
  // A set's loop also visits what is added on the way.
  for (const name of names) {
    for (const entry of pyproject["dependency-groups"][name] ?? []) {
      const included = Include.safeParse(entry).data?.["include-group"];
      if (included) names.add(included);
      else if (typeof entry === "string") requirements.push(entry);
    }
  }
  const { poetry } = pyproject.tool;
  const ofPoetry = [poetry?.["dev-dependencies"], ...FOR_TESTS.map((name) => poetry?.group[name]?.dependencies)];
  return [...new Set([...requirements, ...ofPoetry.flatMap((group) => Object.keys(group ?? {}))])];
}

/** What pip must install. Nothing, for a project that depends on nothing and has no build. */
export async function pipArguments(project: Project): Promise<string[]> {
  const { files, has, read } = project;
  const pyproject = await readPyproject(project);
  const { dependencies = [], "optional-dependencies": optional = {} } = pyproject.project ?? {};
  const setup = `${await read("setup.py")}\n${await read("setup.cfg")}`;
  const isInSetup = (name: string) =>
    new RegExp(String.raw`extras_require[\s\S]*?(["']${name}["']\s*:|\b${name}\s*=)`).test(setup);
  const extras = leanest(FOR_TESTS.filter((name) => name in optional || isInSetup(name)));
  const itself = ["-e", extras.length > 0 ? `.[${extras.join(",")}]` : "."];
  // An application lists its dependencies, but is seldom laid out so that it could be built.
  const listed = [
    ...dependencies,
    ...extras.flatMap((name) => optional[name]).filter((each) => typeof each === "string"),
  ];
  const isBuilt = (has("setup.py") || pyproject["build-system"]) && pyproject.tool.poetry?.["package-mode"] !== false;
  return [
    ...leanest(files.filter((path) => REQUIREMENTS.test(path))).flatMap((path) => ["-r", path]),
    ...(isBuilt ? itself : listed),
    ...groupsForTests(pyproject),
  ];
}
