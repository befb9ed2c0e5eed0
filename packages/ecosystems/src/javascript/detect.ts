import { quote } from "shell-quote";
import * as z from "zod";
import { chooseLockfile } from "../choose-lockfile.js";
import { type Candidate, type FindStack, ownFiles, type Project } from "../project.js";
import { lintScripts } from "./lint-scripts.js";
import { lockfiles } from "./lockfiles.js";

const table = z.record(z.string(), z.string()).catch({});
const Manifest = z.object({
  packageManager: z.string().catch(""),
  devEngines: z.object({ packageManager: z.object({ name: z.string() }) }).catch({ packageManager: { name: "" } }),
  scripts: table,
  dependencies: table,
  devDependencies: table,
  workspaces: z.unknown().optional(),
});
type Manifest = z.infer<typeof Manifest>;

const inNpmWorkspaces = (script: string) => `npm run ${script} --workspaces --if-present`;

/** `unlocked` installs and writes no lockfile, which would count as the worker's change. */
const MANAGERS = {
  pnpm: { unlocked: "pnpm install --no-lockfile", inMembers: (script: string) => `pnpm -r run ${script}` },
  // Yarn 1 fails on a member that lacks the script.
  yarn: { unlocked: "yarn install --no-lockfile", inMembers: inNpmWorkspaces },
  bun: { unlocked: "bun install --no-save", inMembers: (script: string) => `bun run --filter '*' ${script}` },
  npm: { unlocked: "npm install --no-package-lock --no-audit --no-fund", inMembers: inNpmWorkspaces },
};
const inBerryWorkspaces = (script: string) => `yarn workspaces foreach --all --topological-dev run ${script}`;

const known = (name = "") => (["pnpm", "yarn", "bun", "npm"] as const).find((each) => each === name.split("@")[0]);
const namedIn = (manifest?: Manifest) => known(manifest?.packageManager || manifest?.devEngines.packageManager.name);
const manifestAt = async ({ parse }: Project, path: string) => Manifest.safeParse(await parse(path, JSON.parse)).data;

/** The package manager that `package.json` names. */
export const managerOf = async (project: Project) => namedIn(await manifestAt(project, "package.json"));

/** What `npm init` writes, and a run that never ends. */
const NO_GATE = /no test specified|--watch(All)?(?![\w=-])/;

/** The built-in runner that a project with no test script writes its tests for. */
async function builtInRunner(project: Candidate): Promise<string | undefined> {
  const first = ownFiles(project).find((path) => /\.test\.[cm]?[jt]sx?$/.test(path));
  const text = first ? await project.read(first) : "";
  if (text.includes("bun:test")) return "bun test";
  return text.includes("node:test") && first?.endsWith("js") ? "node --test" : undefined;
}

const membersOf = (project: Candidate) =>
  Promise.all(
    project.inner
      .filter((folder) => !lockfiles.some(({ name }) => project.has(`${folder}/${name}`)))
      .map(async (folder) => ({
        folder,
        scripts: (await manifestAt(project, `${folder}/package.json`))?.scripts ?? {},
      })),
  );

export const detect: FindStack = async (project) => {
  const { has, read } = project;
  const manifest = await manifestAt(project, "package.json");
  if (!manifest) return undefined;
  const { scripts, dependencies, devDependencies, workspaces } = manifest;
  const named = namedIn(manifest);
  const present = lockfiles.filter(({ name }) => has(name));
  const lockfile = chooseLockfile(present, named);
  const manager = known(lockfile?.program) ?? named ?? (has("pnpm-workspace.yaml") ? "pnpm" : "npm");
  const isWorkspace = Boolean(workspaces) || /^packages:/m.test(await read("pnpm-workspace.yaml"));
  const isUnlocked = !lockfile && (isWorkspace || Object.keys({ ...dependencies, ...devDependencies }).length > 0);

  const isBerry = manager === "yarn" && (await read("yarn.lock")).includes("\n__metadata:");
  const members = isWorkspace ? await membersOf(project) : [];
  function script(name: string): string | undefined {
    if (scripts[name] && !NO_GATE.test(scripts[name])) return `${manager} run ${name}`;
    const having = members.filter(({ scripts }) => scripts[name]);
    const sound = having.filter(({ scripts }) => !NO_GATE.test(scripts[name] ?? ""));
    if (sound.length === 0) return undefined;
    if (sound.length === having.length) return (isBerry ? inBerryWorkspaces : MANAGERS[manager].inMembers)(name);
    return sound.map(({ folder }) => `(cd ${quote([`./${folder}`])} && ${manager} run ${name})`).join(" && ");
  }
  const test = script("test") ?? (await builtInRunner(project));
  // These runners watch for changes unless they are told that nobody is there.
  const watches = [manifest, ...members].some((each) => /\b(react-scripts|craco) test\b/.test(each.scripts.test ?? ""));
  return {
    language: "JavaScript",
    packageManager: manager,
    program: manager,
    setup: isUnlocked ? MANAGERS[manager].unlocked : undefined,
    build: script("build"),
    test: test && watches ? `CI=true ${test}` : test,
    lint: lintScripts(scripts).flatMap((name) => script(name) ?? []),
    isWorkspace,
    leaves: isUnlocked ? ["node_modules/"] : [],
  };
};
