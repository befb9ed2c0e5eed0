import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { ECOSYSTEMS, LOCKFILES, MANIFESTS } from "@flywheel-factory/ecosystems";
import { obstacleTo } from "./obstacle.js";

const MARKS = new Set([...MANIFESTS, ...LOCKFILES.map(({ name }) => name)]);
const DEPENDENCY_FOLDERS = ECOSYSTEMS.flatMap(({ dependencies }) => dependencies?.folders ?? []);

/** A project in one of these is a test's input, and may be broken on purpose. */
const FIXTURE = /(^|\/)(_*fixtures?_*|test[-_]?data|node_modules)(\/|$)/;

const foldersOf = (path: string): string[] => (path === "." ? [] : [...foldersOf(posix.dirname(path)), path]);

/** The folders that commands name, or name a path in. */
function namedBy(commands: readonly string[]): string[] {
  const words = commands.flatMap(
    (command) => command.match(/(?<=")[^"$]+(?=")|(?<=')[^']+(?=')|(\\.|[^\s"'=;&|()<>])+/g) ?? [],
  );
  const paths = words.map((word) => posix.join(".", word.replace(/\\(.)/g, "$1"), ".").replace(/\/$/, ""));
  return paths.filter((path) => path.length < 256 && !path.startsWith("..")).flatMap(foldersOf);
}

/** A folder of a cell that may need dependencies. */
export interface ProjectFolder {
  readonly path: string;
  /** False if only the owner's habits speak for it. An install that fails there stops nothing. */
  readonly isNeeded: boolean;
}

interface Signs {
  readonly cell: string;
  readonly root: string;
  readonly trackedInMain: readonly string[];
  readonly asked: readonly string[];
  readonly commands: readonly string[];
}

const installable = new WeakMap<readonly string[], readonly string[]>();

/** The root, the folders that were asked for or that a command names, and those where the owner has installed. */
export function projectFolders({ cell, root, trackedInMain, asked, commands }: Signs): ProjectFolder[] {
  const marked =
    installable.get(trackedInMain) ??
    trackedInMain.filter((path) => MARKS.has(posix.basename(path))).map(posix.dirname);
  installable.set(trackedInMain, marked);
  const owners = marked.filter((path) => DEPENDENCY_FOLDERS.some((name) => existsSync(join(root, path, name))));
  const isThere = (path: string) => existsSync(join(cell, path)) && !obstacleTo(cell, `${path}/file`);
  const inferred = (paths: readonly string[]) => paths.filter((path) => !FIXTURE.test(path) && isThere(path));
  const needed = new Set([".", ...asked, ...inferred(namedBy(commands))]);
  return [...new Set([...needed, ...inferred(owners)])].map((path) => ({ path, isNeeded: needed.has(path) }));
}
