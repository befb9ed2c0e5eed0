import type { Caller, Forge, Place } from "./contract.js";
import { ForgeError } from "./error.js";
import { gitea } from "./gitea/index.js";
import { github } from "./github/index.js";
import { gitlab } from "./gitlab/index.js";

/** GitHub, GitLab, and Gitea with Forgejo. Each loads its client only when it is opened. */
export const builtInForges: readonly Forge[] = [github, gitlab, gitea];

/** The forge with that name, or else the one that the place is on. No token is sent to a server to find out. */
export async function chooseForge(forges: readonly Forge[], place: Place, caller: Caller, name?: string) {
  const fix = `flywheel config set ship.forge NAME, with one of ${forges.map((forge) => forge.name).join(", ")}`;
  if (name !== undefined || !place.origin) {
    const named = forges.find((forge) => forge.name === (name ?? github.name));
    if (named) return named;
    throw new ForgeError(`no forge is named "${name ?? github.name}"`, fix);
  }
  const { host, hostname } = new URL(place.origin);
  const known = forges.find(({ hosts }) => hosts?.test(hostname));
  if (known) return known;
  for (const forge of forges) if (await forge.isSignedIn?.(host, caller)) return forge;
  throw new ForgeError(`it is not clear what kind of server ${host} is`, fix);
}

/** Why a value, such as what a plugin exports, is no forge that this version can use. */
export function forgeFault(value: unknown): { readonly problem: string; readonly fix: string } | undefined {
  const { name, apiVersion, hosts, open }: Partial<Record<keyof Forge, unknown>> = Object(value);
  if (typeof name !== "string" || typeof open !== "function" || !(hosts === undefined || hosts instanceof RegExp))
    return { problem: "it exports no forge", fix: "default-export an object with name, apiVersion and open" };
  if (apiVersion === 1) return undefined;
  return { problem: `its apiVersion is ${apiVersion}, and this flywheel's is 1`, fix: "upgrade the older of the two" };
}
