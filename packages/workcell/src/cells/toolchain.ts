import { hash } from "node:crypto";
import { readdirSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import type { Environment } from "../processes/process-tree.js";

/** A larger folder is filled by a package manager, which replaces files and so changes the folder's own time. */
const MOST_ENTRIES = 200;

/** The files in which version managers look for a choice, in each folder above a project. */
const CHOICES = `.tool-versions mise.toml .mise.toml .python-version .node-version .nvmrc .go-version .java-version
  .ruby-version rust-toolchain rust-toolchain.toml`.split(/\s+/);

function look(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // What we cannot reach, a gate cannot either.
    return undefined;
  }
}

const identity = (stats: Stats | undefined) => stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;

const listings = new Map<string, { readonly of: string | undefined; readonly names: readonly string[] }>();

function namesIn(folder: string, stats: Stats): readonly string[] {
  const known = listings.get(folder);
  if (known && known.of === identity(stats)) return known.names;
  try {
    const names = readdirSync(folder);
    // A small one is read each time, since two changes may fall in one tick of the clock.
    if (names.length > MOST_ENTRIES) listings.set(folder, { of: identity(stats), names });
    return names;
  } catch {
    return [];
  }
}

/** What changes when a file is replaced, or one of those in a folder that `counts`. Links are followed. */
function stampOf(path: string, counts: (entry: Stats, name: string) => boolean): unknown {
  const stats = look(path);
  if (!stats?.isDirectory()) return identity(stats);
  const names = namesIn(path, stats);
  if (names.length > MOST_ENTRIES) return identity(stats);
  return names.flatMap((name) => {
    const entry = look(join(path, name));
    // A folder's own time changes whenever a cache is made in it.
    return entry && counts(entry, name) ? `${name} ${entry.isDirectory() ? entry.ino : identity(entry)}` : [];
  });
}

const isProgram = (entry: Stats) => entry.isFile() && (entry.mode & 0o111) !== 0;

/** A shim stays the same whichever version it starts. Its manager keeps that beside the shims. */
function behindShims(folder: string): string[] {
  if (basename(folder) !== "shims") return [];
  const installs = join(dirname(folder), "installs");
  const stats = look(installs);
  const tools = stats ? namesIn(installs, stats).map((tool) => join(installs, tool)) : [];
  return [join(dirname(folder), "version"), join(dirname(folder), "versions"), ...tools];
}

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/** A drive asks several times for each unit. A change within this time is no different from one just after it. */
const FRESH_MS = 1000;
let latest: { readonly of: string; readonly at: number; readonly hash: string } | undefined;

/** A hash that changes when a command run in `root` would get other tools. It starts no program, and reads no file. */
export function toolchainOf(env: Environment, root: string): string {
  const home = env.HOME || homedir();
  const onPath = (env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const others = [
    "/etc/alternatives",
    join(env.XDG_CONFIG_HOME || join(home, ".config"), "mise/config.toml"),
    ...[home, ...foldersAbove(root)].flatMap((folder) => CHOICES.map((name) => join(folder, name))),
    ...onPath.flatMap(behindShims),
    ...ECOSYSTEMS.flatMap(({ toolchain }) => toolchain(env, home, root).flatMap((path) => path || [])),
  ];
  const [of, at] = [JSON.stringify([env.PATH, others]), performance.now()];
  if (latest?.of === of && at - latest.at < FRESH_MS) return latest.hash;
  const stamps = [
    ...onPath.map((folder) => stampOf(folder, isProgram)),
    ...others.map((path) => stampOf(path, (_, name) => name !== "__pycache__")),
  ];
  latest = { of, at, hash: hash("sha256", JSON.stringify([env.PATH, stamps])) };
  return latest.hash;
}
