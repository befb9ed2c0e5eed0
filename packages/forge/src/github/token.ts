import { askProgram } from "../ask-program.js";
import type { Caller } from "../contract.js";

/** Whether GitHub itself runs the server. */
export const isCloud = (host: string): boolean => host === "github.com" || host.endsWith(".ghe.com");

/** The variables that hold a host's token. They are those of `gh`, so that github.com's goes to no other server. */
const variablesFor = (host: string): string[] =>
  isCloud(host) ? ["GH_TOKEN", "GITHUB_TOKEN"] : ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

export async function tokenFor(host: string, caller: Caller): Promise<string> {
  const given = variablesFor(host).find((name) => caller.env[name]);
  if (given) return caller.env[given] ?? "";
  // Some versions give either of these for any host.
  const env = { ...caller.env, GH_TOKEN: undefined, GITHUB_TOKEN: undefined };
  return askProgram("gh", ["auth", "token", `--hostname=${host}`], { ...caller, env });
}
