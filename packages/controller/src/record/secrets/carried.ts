import { readdirSync, type Stats, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Ledger } from "@flywheel-factory/ledger";
import { orNothing } from "@flywheel-factory/text";
import type { Environment } from "@flywheel-factory/workcell";
import { parse } from "jsonc-parser";
import type { Layout } from "../../basics/layout.js";
import { readText } from "../../basics/user-file.js";
import { secretsInFile } from "./in-file.js";
import { type Mask, maskOf } from "./mask.js";

/** Settings are small, and lie near the top of what is carried. The rest is data, which may be huge. */
const LARGEST_FILE = 128 * 1024;
const MOST_PATHS = 500;
const NOT_SETTINGS = /^(node_modules|\.git|\.?venv|__pycache__)$/;

/** The `worktree.carry` of a config, even of one that is not valid. */
function carriedBy(text: string): string[] {
  const carry: unknown = parse(text)?.worktree?.carry;
  return Array.isArray(carry) ? carry.map(String) : [];
}

/**
 * Finds the secrets in the paths that are carried into cells: those given, and those that the file `config` names. It
 * reads only what has changed since the last call, and gives nothing for the rest.
 * What cannot be read has given a cell nothing.
 */
export function carriedSecrets(root: string, config?: string): (paths: readonly string[]) => string[] {
  const versions = new Map<string, string>();
  const listings = new Map<string, string[]>();
  let configured: string[] = [];

  function hasChanged(path: string, { ino, size, ctimeMs }: Stats): boolean {
    const [before, now] = [versions.get(path), `${ino} ${size} ${ctimeMs}`];
    versions.set(path, now);
    return before !== now;
  }

  function secretsAt(top: string): string[] {
    const found: string[] = [];
    const queue = [top];
    for (const name of queue) {
      const path = join(root, name);
      const stats = NOT_SETTINGS.test(basename(name)) ? undefined : orNothing(() => statSync(path));
      if (stats?.isFile() && stats.size <= LARGEST_FILE && hasChanged(path, stats))
        found.push(...secretsInFile(name, orNothing(() => readText(path)) ?? ""));
      if (!stats?.isDirectory()) continue;
      if (hasChanged(path, stats)) listings.set(path, orNothing(() => readdirSync(path).slice(0, MOST_PATHS)) ?? []);
      queue.push(...(listings.get(path) ?? []).slice(0, MOST_PATHS - queue.length).map((each) => join(name, each)));
    }
    return found;
  }

  return (paths) => {
    const stats = config && orNothing(() => statSync(config));
    if (stats && hasChanged(config, stats)) configured = orNothing(() => carriedBy(readText(config))) ?? configured;
    return [...configured, ...paths].flatMap(secretsAt);
  };
}

/** Hides the secrets of the environment, and of all that a factory's config or any of its briefs has carried. */
export function factoryMask({ root, config }: Layout, ledger: Ledger, env: Environment): Mask {
  const secretsIn = carriedSecrets(root, config);
  return maskOf(env, () => secretsIn(ledger.floor().carried ?? []));
}
