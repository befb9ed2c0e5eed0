import type { Caller } from "@flywheel-factory/forge";

/** The forge itself sends these to no server but GitHub's. */
const TIED = ["GH_TOKEN", "GITHUB_TOKEN"];

const originOf = (host: string) => URL.parse(host.includes("://") ? host : `https://${host}`)?.origin;

/** The variables, less each token that is not said to be that server's, as `GITLAB_HOST` says it of `GITLAB_TOKEN`. */
export function withTokensFor(origin: string, env: Caller["env"]): Caller["env"] {
  const mayGo = (name: string) =>
    !name.endsWith("_TOKEN") || TIED.includes(name) || originOf(env[name.replace(/_.*/, "_HOST")] ?? "") === origin;
  return Object.fromEntries(Object.entries(env).filter(([name]) => mayGo(name)));
}
