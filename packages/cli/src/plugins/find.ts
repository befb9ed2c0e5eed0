import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

/** A plugin's package, as a `package.json` asks for it. */
export interface Source {
  readonly package: string;
  readonly origin: "repository" | "user" | "link";
  /** The folder of that `package.json`. */
  readonly home: string;
  /** The version or place that it asks for. */
  readonly spec: string;
  /** Why that `package.json` could not be read. */
  readonly unreadable?: string;
}

export const PLUGIN_NAME = /^(?:@[\w~-][\w.~-]*\/)?flywheel-(?:adapter|forge)-([\w.~-]+)$/;
export const isForgePlugin = (plugin: { package?: string }): boolean =>
  /(^|\/)flywheel-forge-/.test(plugin.package ?? "");
export const LINK = "link:";

/** Holds a folder for each of the user's plugins, so that none can break another's install. */
export function userFolder({ XDG_DATA_HOME: data = "", HOME = homedir() } = process.env): string {
  return join(isAbsolute(data) ? data : join(HOME, ".local", "share"), "flywheel", "plugins");
}

export const userHome = (name: string): string => join(userFolder(), name.replace("/", "+"));

const manifestText = (folder: string) => new TextDecoder().decode(readFileSync(join(folder, "package.json")));

export const readManifest = (folder: string): Record<string, unknown> => Object(JSON.parse(manifestText(folder)));

/** The plugins that the `package.json` in `home` depends on. */
export function declaredIn(home: string, origin: "repository" | "user"): Source[] {
  let text = "";
  try {
    text = manifestText(home);
    const { dependencies, devDependencies, optionalDependencies } = JSON.parse(text);
    return Object.entries({ ...dependencies, ...devDependencies, ...optionalDependencies })
      .filter(([name]) => PLUGIN_NAME.test(name))
      .map(([name, spec]) => ({ package: name, home, spec: String(spec) }))
      .map((source) => ({ ...source, origin: origin === "user" && source.spec.startsWith(LINK) ? "link" : origin }));
  } catch (error) {
    // A broken package.json is flywheel's business only if it seems to ask for a plugin.
    const names = [...text.matchAll(/"([^"\n]+)"\s*:/g)].flatMap(([, key = ""]) => (PLUGIN_NAME.test(key) ? key : []));
    return [...new Set(names)].map((name) => ({ package: name, origin, home, spec: "", unreadable: String(error) }));
  }
}

export function userPlugins(): Source[] {
  const folder = userFolder();
  const homes = existsSync(`${folder}/.`) ? readdirSync(folder).sort() : [];
  return homes.flatMap((name) =>
    declaredIn(join(folder, name), "user").filter((source) => source.home === userHome(source.package)),
  );
}

/** The repository's plugins, then the user's other ones. It reads a few small files, and runs nothing. */
export function findPlugins(root: string | undefined): Source[] {
  const own = root === undefined ? [] : declaredIn(root, "repository");
  return [...own, ...userPlugins().filter((source) => !own.some((each) => each.package === source.package))];
}
