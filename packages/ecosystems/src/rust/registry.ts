import { join } from "node:path";
import type { Registry } from "../ecosystem.js";

export const registry: Registry = {
  hosts: ["index.crates.io", "static.crates.io"],
  // CARGO_REGISTRY_TOKEN is only for publishing.
  variables: /^CARGO_REGISTRIES_/,
  files: (env, home) =>
    ["config.toml", "config", "credentials.toml", "credentials"].map((name) =>
      join(env.CARGO_HOME || join(home, ".cargo"), name),
    ),
};
