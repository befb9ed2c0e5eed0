import { join } from "node:path";
import type { Registry } from "../ecosystem.js";

export const registry: Registry = {
  hosts: ["proxy.golang.org", "sum.golang.org"],
  variables: /^GO(PROXY|SUMDB|AUTH)$/,
  files: (env, home) => [
    env.GOENV || join(env.XDG_CONFIG_HOME || join(home, ".config"), "go/env"),
    env.NETRC || join(home, ".netrc"),
  ],
};
