import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  INSTALL_SCRIPTS,
  isPackageJson,
  type KeyPath,
  parseManifest,
  runnerSources,
  type Table,
  valueAt,
} from "@flywheel-factory/ecosystems";
import type { ReadEdit } from "./git/edits.js";
import { MEMBER_KEYS, TOOLS, toolsInForce } from "./languages/languages.js";
import type { Survey } from "./survey.js";

/** How the yardstick part of a manifest changed. */
export interface ManifestChange {
  readonly was: Table;
  readonly now: Table;
  /** The keys to put back. */
  readonly harness: readonly KeyPath[];
  /** Some of them say where a runner comes from, which the lockfile says too. */
  readonly movesRunner: boolean;
  /** Scripts and settings of a gate that the base did not have. */
  readonly added: readonly KeyPath[];
}

/** Compares a manifest's two versions. One that is missing, or cannot be read, has no keys. */
export async function manifestChange(edit: ReadEdit, survey: Survey): Promise<ManifestChange> {
  const { path } = edit;
  const [was = {}, now = {}] = [parseManifest(path, edit.was), parseManifest(path, edit.now)];
  const differs = (key: KeyPath) => !isDeepStrictEqual(valueAt(was, key), valueAt(now, key));
  const had = (key: KeyPath) => valueAt(was, key) !== undefined;
  const harness: KeyPath[] = MEMBER_KEYS.filter((key) => dropsMembers(valueAt(was, key), valueAt(now, key)));
  const added: KeyPath[] = [];

  for (const tool of toolsInForce(survey.commands)) {
    for (const key of tool.keys?.[posix.basename(path)]?.filter(differs) ?? []) {
      (had(key) || (await survey.couldWeaken(tool, posix.dirname(path))) ? harness : added).push(key);
    }
  }
  if (!isPackageJson(path)) return { was, now, harness, added, movesRunner: false };

  const called = new Set([survey.base, survey.work].flatMap(({ scripts }) => [...(scripts.get(path) ?? [])]));
  for (const name of [...called].filter((name) => differs(["scripts", name]))) {
    const hooked = name.replace(/^(?:pre|post)/, "");
    const weakens = had(["scripts", name]) || (called.has(hooked) && had(["scripts", hooked]));
    (weakens ? harness : added).push(["scripts", name]);
  }
  if (edit.before && (called.size > 0 || survey.runnerPackages.length > 0)) {
    harness.push(...INSTALL_SCRIPTS.map((name) => ["scripts", name]).filter(differs));
  }
  if (survey.base.selected.has(path) && differs(["name"])) harness.push(["name"]);

  const runners = TOOLS.flatMap(({ commands }) => commands).filter((name) => survey.commands.has(name));
  const sources = runnerSources(was, now, survey.runnerPackages, runners).filter(differs);
  return { was, now, harness: [...harness, ...sources], added, movesRunner: sources.length > 0 };
}

/** A workspace may grow, but a package that leaves it is no longer tested. */
function dropsMembers(was: unknown, now: unknown): boolean {
  const [before = [], after = []] = [was, now].map((list) =>
    Object.values(list ?? {})
      .flat()
      .map(String),
  );
  const excludes = after.some((member) => member.startsWith("!") && !before.includes(member));
  return excludes || before.some((member) => !after.includes(member));
}
