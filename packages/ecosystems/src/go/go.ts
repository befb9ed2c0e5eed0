import { delimiter, join } from "node:path";
import type { Ecosystem, Registry, Variables } from "../ecosystem.js";
import { ownersFile } from "../owners-file.js";
import { detect } from "./detect.js";
import { formatters } from "./formatters.js";
import { idioms } from "./idioms.js";
import { tests } from "./tests.js";

/** Where `go env -w` stores a setting. */
function settingsFile(env: Variables, home: string): string {
  const configs =
    process.platform === "darwin"
      ? join(home, "Library/Application Support")
      : env.XDG_CONFIG_HOME || join(home, ".config");
  return env.GOENV || join(configs, "go/env");
}

/** One of Go's settings: the variable, or else what is stored. */
const setting = (name: string, env: Variables, home: string): string | undefined =>
  env[name] || new RegExp(`^${name}=(.*)`, "m").exec(ownersFile(settingsFile(env, home)))?.[1];

const registry: Registry = {
  hosts: ["proxy.golang.org", "sum.golang.org"],
  variables: /^GO(PROXY|SUMDB|AUTH)$/,
  files: (env, home) => [settingsFile(env, home), env.NETRC || join(home, ".netrc")],
};

export const go: Ecosystem = {
  manifests: ["go.mod"],
  detect,
  lockfiles: [{ name: "go.sum", program: "go", relock: "go mod tidy" }],
  leaves: ["*.test", "/bin/"],
  caches(env, home) {
    const [cache, modules, path] = ["GOCACHE", "GOMODCACHE", "GOPATH"].map((name) => setting(name, env, home));
    return { go: [cache, modules, join(path?.split(delimiter)[0] || join(home, "go"), "pkg")] };
  },
  toolchain: (env, home) => [settingsFile(env, home), env.GOROOT && join(env.GOROOT, "bin")],
  // Go would repeat another tree's pass, since it does not see what a test's own child processes read.
  variables(env, home) {
    const flags = setting("GOFLAGS", env, home) ?? "";
    return { GOFLAGS: /(^|\s)--?count=/.test(flags) ? flags : `${flags} -count=1`.trim() };
  },
  registry,
  formatters,
  tests,
  idioms,
};
