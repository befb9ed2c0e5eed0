import { askProgram } from "../ask-program.js";
import type { Caller } from "../contract.js";

/** The token that `glab` keeps for the host. */
export async function storedToken(host: string, caller: Caller): Promise<string> {
  // It would give any of these for every host.
  const general = { GITLAB_TOKEN: undefined, GITLAB_ACCESS_TOKEN: undefined, OAUTH_TOKEN: undefined };
  const own = { ...caller, env: { ...caller.env, ...general, GLAB_CHECK_UPDATE: "false", NO_COLOR: "1" } };
  const setting = (key: string) => askProgram("glab", ["config", "get", key, `--host=${host}`], own);
  // A token from a browser's sign-in lasts two hours, and glab renews it when it makes a request.
  if ((await setting("is_oauth2")) === "true") await askProgram("glab", ["api", "user", `--hostname=${host}`], own);
  return setting("token");
}

export const tokenFor = async (host: string, caller: Caller): Promise<string> =>
  caller.env.GITLAB_TOKEN || caller.env.GITLAB_ACCESS_TOKEN || storedToken(host, caller);
