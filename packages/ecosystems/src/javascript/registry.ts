import { join } from "node:path";
import type { Registry } from "../ecosystem.js";

export const registry: Registry = {
  hosts: ["registry.npmjs.org", "registry.yarnpkg.com", "repo.yarnpkg.com", "npm.jsr.io"],
  variables: /^(p?npm_|yarn_|bun_|corepack_|node_auth_token$)/i,
  files: (env, home, root) => [
    env.npm_config_userconfig || env.NPM_CONFIG_USERCONFIG,
    ...[".npmrc", ".yarnrc", ".yarnrc.yml"].flatMap((name) => [join(home, name), join(root, name)]),
    ...[".bunfig.toml", ".config/pnpm/rc", ".config/pnpm/auth.ini"].map((name) => join(home, name)),
    join(root, "bunfig.toml"),
  ],
  proxyVariables: (port) => ({ NODE_USE_ENV_PROXY: "1", npm_config_https_proxy: `http://127.0.0.1:${port}` }),
};
