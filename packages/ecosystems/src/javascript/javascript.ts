import { join } from "node:path";
import type { Ecosystem, Registry, Variables } from "../ecosystem.js";
import { copies } from "./copies.js";
import { detect, managerOf } from "./detect.js";
import { formatters } from "./formatters.js";
import { idioms } from "./idioms.js";
import { lockfiles } from "./lockfiles.js";
import { tests } from "./tests.js";

function pnpmHome({ PNPM_HOME, XDG_DATA_HOME }: Variables, home: string): string {
  const data = XDG_DATA_HOME || join(home, process.platform === "darwin" ? "Library" : ".local/share");
  return PNPM_HOME || join(data, "pnpm");
}

/** Each of these has an install leave out the development dependencies, which the tests need. */
const isForProduction = ([name, value]: [string, string | undefined]) =>
  name === "NODE_ENV" ? value === "production" : /^(p?npm_config|yarn)_(prod|production|only|omit)$/i.test(name);

const registry: Registry = {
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

export const javascript: Ecosystem = {
  manifests: ["package.json"],
  detect,
  lockfiles,
  managerOf,
  dependencies: { folders: ["node_modules"] },
  leaves: [
    ...["node_modules/", "/.pnp.*", "/.yarn/cache/", "/.yarn/unplugged/", "/.yarn/install-state.gz"],
    ...["/dist/", "/build/", "/out/", "/coverage/", "*.tsbuildinfo"],
  ],
  caches: (env, home) => ({
    npm: [env.npm_config_cache || env.NPM_CONFIG_CACHE || join(home, ".npm"), env.COREPACK_HOME],
    pnpm: [env.pnpm_config_store_dir],
    yarn: [env.YARN_CACHE_FOLDER, env.YARN_GLOBAL_FOLDER || join(home, ".yarn/berry")],
    bun: [env.BUN_INSTALL_CACHE_DIR || join(home, ".bun/install/cache")],
  }),
  toolchain: (env, home) => [
    join(env.VOLTA_HOME || join(home, ".volta"), "tools/user/platform.json"),
    join(env.COREPACK_HOME || join(env.XDG_CACHE_HOME || join(home, ".cache"), "node/corepack"), "lastKnownGood.json"),
  ],
  variables: (env, home) => ({
    // Left alone, pnpm picks a store by which folders it can write to.
    pnpm_config_store_dir: env.pnpm_config_store_dir ?? join(pnpmHome(env, home), "store"),
    // It fetches the version that a project pins into its home, and the owner's holds programs that no cell may change.
    PNPM_HOME: join(env.XDG_CACHE_HOME || join(home, ".cache"), "flywheel-pnpm"),
    // Through a hard link, an edit in one cell's node_modules would reach every other's.
    pnpm_config_package_import_method: "clone-or-copy",
    // Otherwise `pnpm run` rewrites a stale lockfile, and a gate passes that should not.
    pnpm_config_verify_deps_before_run: "false",
    // Corepack would write its choice into package.json, and that would count as the worker's change.
    COREPACK_ENABLE_AUTO_PIN: "0",
    // In a worktree it would use the main checkout's, which the sandbox forbids, and where a worker could plant a pass.
    TURBO_CACHE_DIR: ".turbo/cache",
  }),
  installVariables: (env) => ({
    ...Object.fromEntries(
      Object.entries(env).flatMap((entry) => (isForProduction(entry) ? [[entry[0], undefined]] : [])),
    ),
    // pnpm 9 and 10 read only this form. npm warns of it, so no gate or agent gets it.
    npm_config_package_import_method: "clone-or-copy",
  }),
  outputs: (env) => ["NX_CACHE_DIRECTORY"].filter((name) => env[name]),
  copies,
  registry,
  formatters,
  tests,
  idioms,
};
