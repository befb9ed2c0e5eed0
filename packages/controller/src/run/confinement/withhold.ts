import type { Environment } from "@flywheel-factory/workcell";
import { isSecretVariable } from "../../record/secrets/mask.js";
import { POINTERS, pathsIn } from "./credentials.js";
import type { Registries } from "./registries.js";

/** The password of the proxy is needed for every connection. */
const PROXY = /^(https?|all)_proxy$/i;

/** Whether a list of names and `PREFIX*` has a name. */
export const isListed = (name: string, list: readonly string[]): boolean =>
  list.some((entry) => (entry.endsWith("*") ? name.startsWith(entry.slice(0, -1)) : entry === name));

/** What has been handed over: variables by name, and whatever lies at a path. */
export interface Allowed {
  readonly variables: readonly string[];
  hasPath(path: string): boolean;
}

/** Parts an environment into what all may see, the names of the rest, and what an install gets of that rest. */
export function withhold(given: Environment, { variables, hasPath }: Allowed, registries: Registries) {
  const isKeptBack = (name: string, value = "") =>
    POINTERS.includes(name) ? !pathsIn(value).some(hasPath) : !PROXY.test(name) && isSecretVariable(name, value);
  const withheld = Object.keys(given).filter(
    (name) => given[name] && isKeptBack(name, given[name]) && !isListed(name, variables),
  );
  function standIn(name: string): string | undefined {
    const url = registries.variables.includes(name) ? given[name]?.replace(/(?<=:\/\/)[^\s/@]+@/g, "") : undefined;
    if (url && !isSecretVariable(name, url)) return url;
    return registries.named.includes(name) || name.startsWith("GIT_CONFIG_VALUE_") ? "" : undefined;
  }
  const forInstalls = withheld.filter((name) => registries.variables.includes(name));
  return {
    env: { ...given, ...Object.fromEntries(withheld.map((name) => [name, standIn(name)])) },
    withheld,
    installEnv: Object.fromEntries(forInstalls.map((name) => [name, given[name]])),
  };
}
