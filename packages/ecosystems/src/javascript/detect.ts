import * as z from "zod";
import type { FindStack } from "../project.js";
import { lockfiles } from "./lockfiles.js";

const table = z.record(z.string(), z.string()).catch({});
const Manifest = z.object({
  packageManager: z.string().catch(""),
  scripts: table,
  dependencies: table,
  devDependencies: table,
  workspaces: z.unknown().optional(),
});

/** Installs that write no lockfile, which would count as the worker's change. */
const UNLOCKED = {
  pnpm: "pnpm install --no-lockfile",
  yarn: "yarn install --no-lockfile",
  bun: "bun install --no-save",
  npm: "npm install --no-package-lock --no-audit --no-fund",
};
const managerOf = (name: string) =>
  (["pnpm", "yarn", "bun"] as const).find((manager) => name.startsWith(manager)) ?? "npm";

/** What `npm init` writes, and a run that never ends. */
const NO_GATE = /no test specified|--watch(All)?(?![\w=-])/;

export const detect: FindStack = async ({ has, parse }) => {
  const manifest = Manifest.safeParse(await parse("package.json", JSON.parse)).data;
  if (!manifest) return undefined;
  const { scripts, dependencies, devDependencies, workspaces } = manifest;
  const lockfile = lockfiles.find(({ name }) => has(name))?.name;
  const isPnpmWorkspace = has("pnpm-workspace.yaml");
  const manager = managerOf(lockfile ?? (isPnpmWorkspace ? "pnpm" : manifest.packageManager));
  const installs = Object.keys({ ...dependencies, ...devDependencies }).length > 0 || workspaces || isPnpmWorkspace;
  const script = (name: string) =>
    scripts[name] && !NO_GATE.test(scripts[name]) ? `${manager} run ${name}` : undefined;
  const test = script("test");
  return {
    language: "JavaScript",
    packageManager: manager,
    program: manager,
    setup: installs && !lockfile ? UNLOCKED[manager] : undefined,
    build: script("build"),
    // These runners watch for changes unless they are told that nobody is there.
    test: test && /\b(react-scripts|craco) test\b/.test(scripts.test ?? "") ? `CI=true ${test}` : test,
    leaves: installs && !lockfile ? ["node_modules/"] : [],
  };
};
