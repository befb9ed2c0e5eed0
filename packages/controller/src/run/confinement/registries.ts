import { homedir } from "node:os";
import { ECOSYSTEMS, ownersFile } from "@flywheel-factory/ecosystems";
import type { Environment } from "@flywheel-factory/workcell";

/** The package registries as the owner has set them up. */
export interface Registries {
  readonly files: readonly string[];
  /** The usual ones, and the mirrors that the files and variables name. */
  readonly hosts: readonly string[];
  /** The variables that the files refer to. Some tools do not start if one is unset. */
  readonly named: readonly string[];
  readonly variables: readonly string[];
}

export function registriesOf(env: Environment, root: string): Registries {
  const all = ECOSYSTEMS.map(({ registry }) => registry);
  const files = all.flatMap((each) => each.files(env, env.HOME ?? homedir(), root)).flatMap((path) => path || []);
  const settings = files
    .map(ownersFile)
    .join("\n")
    .replace(/^\s*[#;].*|<!--[\s\S]*?-->/gm, "");
  const named = settings.match(/(?<=\$\{(env\.)?|"\$)\w+/g) ?? [];
  const own = Object.keys(env).filter((name) => all.some(({ variables }) => variables.test(name)));
  // Under npm's scripts, many variables describe the package and not a registry.
  const values = [...own, ...named].flatMap((name) => (name.startsWith("npm_package_") ? [] : (env[name] ?? [])));
  const urls = [settings, ...values].join("\n").match(/https?:\/\/[^\s"'<,|]+/g) ?? [];
  const mirrors = urls.flatMap((url) => URL.parse(url)?.host ?? []);
  return { files, hosts: [...all.flatMap(({ hosts }) => hosts), ...mirrors], named, variables: [...own, ...named] };
}
