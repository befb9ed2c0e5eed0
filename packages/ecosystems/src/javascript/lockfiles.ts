import * as z from "zod";
import type { Install, Lockfile } from "../ecosystem.js";
import { type Project, readAll } from "../project.js";

/** Besides the lockfile, what a package manager reads. */
const READS =
  /(^|\/)(package\.json|\.npmrc|\.yarnrc(\.yml)?|pnpm-workspace\.yaml|\.pnpmfile\.[cm]js|bunfig\.toml)$|\.patch$/;

/** A dependency that is copied from a folder or an archive. */
const COPIED = /(^|[\s"'@])(file|exec):\S/m;

const LIFECYCLE = ["preinstall", "install", "postinstall", "prepublish", "preprepare", "prepare", "postprepare"];
const ONLY_SETS_HOOKS = /^(npx )?(husky|simple-git-hooks|lefthook|git config)\b[^&;|]*(\|\| *(true|exit 0))?$/;

const Manifest = z.object({ scripts: z.record(z.string(), z.string()) }).catch({ scripts: {} });

async function runsProjectCode({ parse }: Project, path: string): Promise<boolean> {
  const { scripts } = Manifest.parse(await parse(path, JSON.parse));
  return LIFECYCLE.some((name) => scripts[name] && !ONLY_SETS_HOOKS.test(scripts[name]));
}

function lockfile(name: string, program: string, relock: string, commandFor: (text: string) => string): Lockfile {
  async function install(project: Project): Promise<Install> {
    const text = await project.read(name);
    const inputs = project.files.filter((path) => READS.test(path));
    const manifests = inputs.filter((path) => path.endsWith("package.json"));
    const holdsOurCode =
      COPIED.test(`${text}\n${await readAll(project, manifests)}`) ||
      (await Promise.all(manifests.map((path) => runsProjectCode(project, path)))).includes(true);
    return { command: commandFor(text), inputs: holdsOurCode ? undefined : [name, ...inputs] };
  }
  return { name, program, relock, install };
}

const npm = (name: string) =>
  lockfile(
    name,
    "npm",
    "npm install --package-lock-only --ignore-scripts --no-audit --no-fund",
    () => "npm ci --include=dev --no-audit --no-fund",
  );

const bun = (name: string) =>
  lockfile(name, "bun", "bun install --lockfile-only --ignore-scripts", () => "bun install --frozen-lockfile");

/** npm's come last, since they are the ones most often made by accident. */
export const lockfiles = [
  lockfile(
    "pnpm-lock.yaml",
    "pnpm",
    "pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts",
    () => "pnpm install --frozen-lockfile",
  ),
  lockfile(
    "yarn.lock",
    "yarn",
    "if grep -q ^__metadata: yarn.lock; then yarn install --mode=update-lockfile --no-immutable; else yarn install --ignore-scripts; fi",
    (text) => (text.includes("\n__metadata:") ? "yarn install --immutable" : "yarn install --frozen-lockfile"),
  ),
  bun("bun.lock"),
  bun("bun.lockb"),
  npm("npm-shrinkwrap.json"),
  npm("package-lock.json"),
];
