import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { choices } from "@flywheel-factory/controller";
import { trouble, usage } from "../fail.js";
import { runNpm } from "../run-npm.js";
import { loadCatalogue } from "./catalogue.js";
import { declaredIn, LINK, PLUGIN_NAME, readManifest, userFolder, userHome, userPlugins } from "./find.js";
import { type Entry, type ForgeEntry, loadPlugin } from "./load.js";

const NAMING = "a plugin's package is named flywheel-adapter-NAME or flywheel-forge-NAME, with or without a @scope/";
/** A name with no path or protocol in it, perhaps with a version. */
const FROM_REGISTRY = /^((?:@[^/@]+\/)?[^/@:]+)(?:@[^/:]*)?$/;

const writeManifest = (home: string, dependencies: Record<string, string>) =>
  writeFileSync(join(home, "package.json"), `${JSON.stringify({ private: true, dependencies }, null, 2)}\n`);

/** Makes a plugin's folder out of sight, and puts it in place only if it loads. An earlier version stays until then. */
async function add(given: string, fill: (home: string) => unknown): Promise<Entry | ForgeEntry> {
  mkdirSync(userFolder(), { recursive: true });
  const home = mkdtempSync(join(realpathSync(userFolder()), ".new-"));
  try {
    await fill(home);
    const [source, second] = declaredIn(home, "user");
    if (!source) throw trouble("plugin", `${given} is not a plugin`, NAMING);
    if (second)
      throw trouble("plugin", `${source.package} and ${second.package} are both plugins`, "install one at a time");

    const others = await loadCatalogue(userPlugins().filter((each) => each.package !== source.package));
    const loaded = await loadPlugin(source, others, true);
    if ("problem" in loaded) throw trouble("plugin", loaded.problem, loaded.fix);
    rmSync(userHome(source.package), { recursive: true, force: true });
    renameSync(home, userHome(source.package));
    return loaded;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Installs a plugin with the user's own npm. */
export async function installPlugin(
  spec: string,
  beside: readonly string[],
  signal: AbortSignal,
): Promise<Entry | ForgeEntry> {
  const name = FROM_REGISTRY.exec(spec)?.[1];
  // Refused before npm is asked, which would fetch whatever has that name and run its scripts.
  if (name && !PLUGIN_NAME.test(name)) throw usage(`${name} is not the name of a plugin`, NAMING);
  return add(spec, async (home) => {
    writeManifest(home, {});
    const where = ["--prefix", home, "--global=false", "--save", "--save-prod", "--install-links"];
    await runNpm(["install", ...where, "--", spec, ...beside], { aim: `install ${spec}`, cwd: home, signal });
  });
}

/** Uses a plugin where it lies, so that an edit to it counts at the next command. */
export async function linkPlugin(folder: string): Promise<Entry | ForgeEntry> {
  if (!existsSync(join(folder, "package.json")))
    throw usage(`${folder} has no package.json`, "give the plugin's folder");
  let name: string;
  try {
    name = String(readManifest(folder).name);
  } catch (error) {
    throw trouble("plugin", `${join(folder, "package.json")} cannot be read: ${error}`, "correct it");
  }
  if (!PLUGIN_NAME.test(name)) throw trouble("plugin", `${name}, in ${folder}, is not the name of a plugin`, NAMING);
  return add(folder, (home) => {
    const link = join(home, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link);
    writeManifest(home, { [name]: `${LINK}${folder}` });
  });
}

/** Removes one of the user's plugins. A linked folder is left as it is. */
export function uninstallPlugin(name: string): void {
  const names = userPlugins().map((source) => source.package);
  if (!names.includes(name)) {
    const fix = names.length > 0 ? choices(name, names) : "a repository's plugin is removed with its package manager";
    throw usage(`you have installed no plugin named ${name}`, fix);
  }
  rmSync(userHome(name), { recursive: true });
}
